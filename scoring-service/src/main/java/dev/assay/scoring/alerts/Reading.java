package dev.assay.scoring.alerts;

import dev.assay.contracts.score.Metric;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A metric as one run's report gives it, with its 95% interval.
 *
 * @param missing the share of trials that were left out as errors
 * @param slices only on fresh corpora, whose scores are not kept
 */
record Reading(
        String run,
        double value,
        @Nullable Double low,
        @Nullable Double high,
        double missing,
        @Nullable List<Slice> slices) {
    private static final double MOST_MISSING = 0.1;

    record Slice(Map<String, String> tags, Reading reading) {}

    static Reading of(String run, double value, Metric metric, List<Metric> bySlice) {
        List<Slice> slices = bySlice.stream()
                .filter(each -> each.value() != null)
                .map(each -> new Slice(each.slice(), of(run, Objects.requireNonNull(each.value()), each, List.of())))
                .toList();
        return new Reading(
                run,
                value,
                metric.low(),
                metric.high(),
                (double) metric.errors() / (metric.n() + metric.errors()),
                slices.isEmpty() ? null : slices);
    }

    List<Slice> slicesOrNone() {
        return slices == null ? List.of() : slices;
    }

    /** How well it would serve as a reference. Without an interval, or with a wide one after an outage, it would hide falls. */
    int fitness() {
        return low == null || high == null ? 0 : missing > MOST_MISSING ? 1 : 2;
    }
}
