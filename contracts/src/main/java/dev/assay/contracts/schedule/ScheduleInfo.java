package dev.assay.contracts.schedule;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A schedule as {@code GET /api/v1/schedules} gives it, with its defaults filled in.
 *
 * @param frozen the hash of the corpus that every tick runs; absent if it is fresh, or until a tick has built it
 * @param next when its next tick is due
 */
public record ScheduleInfo(
        String name,
        String suite,
        String cron,
        String zone,
        ScheduleSpec.Corpus corpus,
        @Nullable String frozen,
        AlertRules alerts,
        ObjectNode spec,
        Instant next,
        @Nullable Tick last) {}
