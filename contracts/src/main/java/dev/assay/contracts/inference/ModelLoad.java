package dev.assay.contracts.inference;

import org.jspecify.annotations.Nullable;

/**
 * How much of a model's quota is in use, on all replicas together. Models that share a quota have the same figures.
 *
 * @param calls those started in the last minute, retries included
 * @param tokens those of the last minute, with an estimate for the calls in flight
 * @param learnedRpm the pace that the provider's refusals have led to; absent if it has refused none of late
 */
public record ModelLoad(
        String name,
        String quota,
        long inFlight,
        long calls,
        long tokens,
        @Nullable Double learnedRpm) {}
