package dev.assay.contracts.run;

import dev.assay.contracts.comparison.Verdict;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A run as {@code GET /api/v1/runs} lists it, newest first. */
public record RunSummary(
        String run,
        String name,
        String suite,
        RunState state,
        @Nullable String corpus,
        List<String> subjects,
        TrialCounts trials,
        Instant createdAt,
        @Nullable Instant endedAt,
        @Nullable String startedBy,
        @Nullable Verdict verdict,
        boolean stoppedEarly) {}
