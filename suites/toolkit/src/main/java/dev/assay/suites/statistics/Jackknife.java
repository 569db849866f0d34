package dev.assay.suites.statistics;

import java.util.OptionalDouble;

/** The delete-one-cluster variance of a mean. It takes the totals first, so it needs no cluster in memory. */
public final class Jackknife {
    private final double total;
    private final long n;
    private long clusters;
    private double mean;
    private double squares;

    public Jackknife(double total, long n) {
        this.total = total;
        this.n = n;
    }

    /** For a statistic that is no mean, whose estimates the caller works out. */
    public Jackknife() {
        this(0, 0);
    }

    public void addCluster(double sum, long size) {
        addEstimate(size < n ? OptionalDouble.of((total - sum) / (n - size)) : OptionalDouble.empty());
    }

    /** Takes the statistic without one cluster, which is empty if nothing else is left. */
    public void addEstimate(OptionalDouble estimate) {
        clusters++;
        if (estimate.isPresent()) {
            // Welford's update: the estimates differ so little that a sum of squares would lose them.
            double without = estimate.getAsDouble();
            double step = without - mean;
            mean += step / clusters;
            squares += step * (without - mean);
        }
    }

    public long clusters() {
        return clusters;
    }

    public double variance() {
        return squares * (clusters - 1) / clusters;
    }
}
