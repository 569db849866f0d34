package dev.assay.suites.statistics;

import java.util.Optional;

/** Wilson's interval for a bounded mean, at the sample size that its clustered variance amounts to. */
public final class Wilson {
    /** Below this a variance is rounding error, from clusters that all agree. */
    public static final double NO_VARIANCE = 1e-26;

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
        double n = Math.min(varies ? p * (1 - p) / variance : (double) spread.clusters(), largestN);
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

    /**
     * Widens an interval for items, too rare to have been seen, whose scores lie at an end of the range. Scores that
     * hardly vary say nothing of how often a reply is invalid.
     *
     * @param step the weight of one item
     */
    public static Interval withRareExtremes(
            Interval interval, double value, double min, double max, double step, long clusters, double tail) {
        double t = Student.quantile(clusters - 1.0, tail);
        return new Interval(
                interval.stderr(),
                Math.max(min, Math.min(interval.low(), value - reach(step, value - min, interval.stderr(), t))),
                Math.min(max, Math.max(interval.high(), value + reach(step, max - value, interval.stderr(), t))));
    }

    /**
     * Wilson's bound for a small share, with the standard error that was seen: how far a mean may be off if it moves by
     * rare jumps of this length, in items of this weight.
     */
    public static double reach(double step, double jump, double stderr, double t) {
        double half = end(0, 1 / step, t) * jump / 2;
        return half + Math.hypot(half, t * stderr);
    }

    /** The upper end for a share p of n, or the lower if t is negative. */
    public static double end(double p, double n, double t) {
        double weight = t * t / n;
        return (p + weight / 2 + t * Math.sqrt(p * (1 - p) / n + weight / (4 * n))) / (1 + weight);
    }
}
