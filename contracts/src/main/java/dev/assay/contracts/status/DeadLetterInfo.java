package dev.assay.contracts.status;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A record that a service could not handle.
 *
 * @param value its text, given only when this one letter is asked for
 * @param truncated whether only the start of the record was kept, so that it can't be replayed
 */
public record DeadLetterInfo(
        String id,
        String topic,
        int partition,
        long offset,
        @Nullable String key,
        String cause,
        Instant sentAt,
        boolean truncated,
        @Nullable String value) {}
