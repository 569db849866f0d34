package dev.assay.contracts.score;

import org.jspecify.annotations.Nullable;

/** What a metric means to a reader: which way is better, and the values that it can take. A null bound is none. */
public record MetricDefinition(
        String name,
        boolean higherIsBetter,
        @Nullable Double min,
        @Nullable Double max) {
    public static MetricDefinition share(String name) {
        return new MetricDefinition(name, true, 0.0, 1.0);
    }
}
