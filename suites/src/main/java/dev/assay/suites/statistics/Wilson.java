package dev.assay.suites.statistics;

import java.util.Optional;

/** Wilson's interval for a bounded mean, at the sample size that its clustered variance amounts to. */
public final class Wilson {
    /** Below this a variance is rounding error, from clusters that all agree. */
    static final double NO_VARIANCE = 1e-26;

    private Wilson() {}

    /**
     * Gives no interval for a single cluster, which says nothing of how clusters differ.
     *
     * @param largestN the most that the effective sample size may be
     */
    public static Optional<Interval> interval(double value, double min, double max, Jackknife spread, double largestN) {
        return interval(value, min, max, spread, largestN, Student.TAIL);
    }

    public static Optional<Interval> interval(
            double value, double min, double max, Jackknife spread, double largestN, double tail) {
        if (spread.clusters() < 2) {
            return Optional.empty();
        }
        double range = max - min;
        double p = Math.min(1, Math.max(0, (value - min) / range));
        double variance = spread.variance() / (range * range);
        boolean varies = variance > NO_VARIANCE;
        double n = varies ? Math.min(p * (1 - p) / variance, largestN) : spread.clusters();
        double t = Student.quantile(spread.clusters() - 1.0, tail);
        return Optional.of(new Interval(
                varies ? Math.sqrt(spread.variance()) : 0,
                Math.min(value, min + range * Math.max(0, end(p, n, -t))),
                Math.max(value, min + range * Math.min(1, end(p, n, t)))));
    }

    /** For a share of so many independent items. */
    public static Interval ofShare(double p, long n) {
        double t = Student.quantile(Math.max(1.0, n - 1.0), Student.TAIL);
        return new Interval(
                Math.sqrt(p * (1 - p) / n),
                Math.max(0, Math.min(p, end(p, (double) n, -t))),
                Math.min(1, Math.max(p, end(p, (double) n, t))));
    }

    /** The upper end for a share p of n, or the lower if t is negative. */
    static double end(double p, double n, double t) {
        double weight = t * t / n;
        return (p + weight / 2 + t * Math.sqrt(p * (1 - p) / n + weight / (4 * n))) / (1 + weight);
    }
}
