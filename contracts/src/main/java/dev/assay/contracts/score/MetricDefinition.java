package dev.assay.contracts.score;

import org.jspecify.annotations.Nullable;

/**
 * What a metric means to a reader: which way is better, and the values that it can take. A null bound is none.
 *
 * @param continuous whether a trial can score between the bounds, where others are right or wrong
 */
public record MetricDefinition(
        String name,
        boolean higherIsBetter,
        @Nullable Double min,
        @Nullable Double max,
        boolean continuous) {
    /** It is taken to be right or wrong if it runs from 0 to 1. */
    public MetricDefinition(String name, boolean higherIsBetter, @Nullable Double min, @Nullable Double max) {
        this(name, higherIsBetter, min, max, min == null || max == null || min != 0 || max != 1);
    }

    /** From 0 to 1, with all that lies between. */
    public static MetricDefinition graded(String name) {
        return new MetricDefinition(name, true, 0.0, 1.0, true);
    }

    public static MetricDefinition share(String name) {
        return new MetricDefinition(name, true, 0.0, 1.0);
    }
}
