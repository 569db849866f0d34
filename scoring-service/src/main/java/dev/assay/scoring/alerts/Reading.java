package dev.assay.scoring.alerts;

import dev.assay.contracts.score.Metric;
import org.jspecify.annotations.Nullable;

/**
 * A metric as one run's report gives it, with its 95% interval.
 *
 * @param missing the share of trials that were left out as errors
 */
record Reading(
        String run,
        double value,
        @Nullable Double low,
        @Nullable Double high,
        double missing) {
    private static final double MOST_MISSING = 0.1;

    static Reading of(String run, double value, Metric metric) {
        return new Reading(
                run, value, metric.low(), metric.high(), (double) metric.errors() / (metric.n() + metric.errors()));
    }

    /** How well it would serve as a reference. Without an interval, or with a wide one after an outage, it would hide falls. */
    int fitness() {
        return low == null || high == null ? 0 : missing > MOST_MISSING ? 1 : 2;
    }
}
