package dev.assay.contracts.inference;

import org.jspecify.annotations.Nullable;

/**
 * A configured model, as {@code GET /api/v1/models} lists it: without its address or key.
 *
 * @param concurrency the most calls in flight, as configured or by default
 * @param problem why it can't be called, such as a key variable that is not set
 * @param outage why its requests are waiting for the provider to come back
 */
public record ModelInfo(
        String name,
        String provider,
        String model,
        ModelKind kind,
        boolean stateful,
        int concurrency,
        @Nullable Integer rpm,
        @Nullable Integer tpm,
        Parameters parameters,
        @Nullable Price price,
        @Nullable String problem,
        @Nullable String outage) {}
