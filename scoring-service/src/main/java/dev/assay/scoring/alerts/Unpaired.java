package dev.assay.scoring.alerts;

import dev.assay.contracts.alert.Change;
import dev.assay.scoring.statistics.Mover;
import dev.assay.suites.statistics.Interval;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Compares runs on different corpora, by their reports' own values and intervals. */
final class Unpaired {
    private static final double Z_95 = 1.96;
    private static final double Z_NINE_IN_TEN = 1.282;

    /** From a report's 95% to the 99% of {@link Rule#TAIL}. */
    private static final double WIDENING = 2.576 / Z_95;

    private Unpaired() {}

    static Change change(Rule rule, List<Reading> against, Reading run) {
        double reference = mean(against);
        Interval ofReference = interval(against).orElse(null);
        Interval ofRun = interval(List.of(run)).orElse(null);
        if (ofReference == null || ofRun == null) {
            return rule.change(against, false, reference, run.value(), null);
        }
        double rise = run.value() - reference;
        double low = rise - WIDENING * Math.hypot(run.value() - ofRun.low(), ofReference.high() - reference);
        double high = rise + WIDENING * Math.hypot(ofRun.high() - run.value(), reference - ofReference.low());
        double stderr = Math.hypot(ofRun.stderr(), ofReference.stderr());
        Interval lead =
                rule.metric().higherIsBetter() ? new Interval(stderr, low, high) : new Interval(stderr, -high, -low);
        return rule.change(against, false, reference, run.value(), lead);
    }

    /** The loss that one more run like those of the reference would be alerted for, nine times in ten. */
    static @Nullable Double visibleFall(Rule rule, List<Reading> reference) {
        double mean = mean(reference);
        return interval(reference)
                .map(interval -> Math.max(interval.high() - mean, mean - interval.low()))
                .map(reach -> reach * Math.sqrt(1 + reference.size()))
                .map(reach -> Math.max(rule.threshold(), WIDENING * reach) + Z_NINE_IN_TEN * reach / Z_95)
                .orElse(null);
    }

    private static double mean(List<Reading> readings) {
        return readings.stream().mapToDouble(Reading::value).average().orElseThrow();
    }

    private static Optional<Interval> interval(List<Reading> readings) {
        List<Mover.Estimate> estimates =
                readings.stream().flatMap(reading -> estimate(reading).stream()).toList();
        return estimates.size() < readings.size()
                ? Optional.empty()
                : Optional.of(Mover.interval(mean(readings), estimates));
    }

    private static Optional<Mover.Estimate> estimate(Reading reading) {
        Double low = reading.low();
        Double high = reading.high();
        return low == null || high == null
                ? Optional.empty()
                : Optional.of(new Mover.Estimate(reading.value(), new Interval((high - low) / 2 / Z_95, low, high)));
    }
}
