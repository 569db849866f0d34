package dev.assay.contracts.inference;

import org.jspecify.annotations.Nullable;

/** How one tiny call to a model went. */
public record ModelCheck(
        String name,
        boolean ok,
        long latencyMs,
        @Nullable String modelVersion,
        @Nullable String problem) {}
