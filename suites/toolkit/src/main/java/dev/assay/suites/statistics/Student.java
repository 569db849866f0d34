package dev.assay.suites.statistics;

import java.util.Optional;
import org.hipparchus.distribution.continuous.TDistribution;

/** Student's interval, for a mean that is not bounded on both sides. */
public final class Student {
    /** The chance left beyond each end of a 95% interval. */
    public static final double TAIL = 0.025;

    private Student() {}

    public static Optional<Interval> interval(double value, double min, double max, Jackknife spread, double tail) {
        if (spread.clusters() < 2 || spread.variance() <= Wilson.NO_VARIANCE * Math.max(1, value * value)) {
            return Optional.empty();
        }
        double stderr = Math.sqrt(spread.variance());
        double half = quantile(spread.clusters() - 1.0, tail) * stderr;
        return Optional.of(new Interval(stderr, Math.max(min, value - half), Math.min(max, value + half)));
    }

    /** For a ratio of positive sums. Its errors are skewed, and those of its logarithm are not. */
    public static Optional<Interval> ofRatio(double value, Jackknife spread, double tail) {
        return interval(value, 0, Double.POSITIVE_INFINITY, spread, tail).map(plain -> {
            double factor = Math.exp(plain.high() / value - 1);
            return Double.isFinite(factor) ? new Interval(plain.stderr(), value / factor, value * factor) : plain;
        });
    }

    public static double quantile(double degrees, double tail) {
        return new TDistribution(degrees).inverseCumulativeProbability(1 - tail);
    }
}
