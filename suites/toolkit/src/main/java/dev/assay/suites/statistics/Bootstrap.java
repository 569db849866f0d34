package dev.assay.suites.statistics;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import org.hipparchus.distribution.continuous.NormalDistribution;
import org.hipparchus.stat.descriptive.DescriptiveStatistics;

/**
 * The expanded percentile interval of a function of sums, from resampling whole clusters. The same clusters give the same
 * interval.
 */
public final class Bootstrap {
    private static final int DRAWS = 2000;
    private static final long SEED = 1;
    /** Resamples stay within the clusters' own range, and all of four lie on one side of the truth one time in eight. */
    private static final int FEWEST_CLUSTERS = 5;

    private final Function<double[], OptionalDouble> statistic;
    private final List<double[]> clusters = new ArrayList<>();

    public Bootstrap(Function<double[], OptionalDouble> statistic) {
        this.statistic = statistic;
    }

    public void addCluster(double[] sums) {
        clusters.add(sums);
    }

    public OptionalDouble value() {
        return clusters.isEmpty() ? OptionalDouble.empty() : over(index -> index);
    }

    /**
     * A resample on which the statistic is not defined could lie anywhere, so it counts towards both tails. If such
     * resamples fill a tail, the data bound nothing and there is no interval.
     */
    public Optional<Interval> interval() {
        if (clusters.size() < FEWEST_CLUSTERS) {
            return Optional.empty();
        }
        Random random = new Random(SEED);
        DescriptiveStatistics values = new DescriptiveStatistics();
        for (int draw = 0; draw < DRAWS; draw++) {
            over(index -> random.nextInt(clusters.size())).ifPresent(values::addValue);
        }
        double leftInTail = percentInTail() * DRAWS - 100.0 * (DRAWS - values.getN());
        if (leftInTail <= 0) {
            return Optional.empty();
        }
        double tail = leftInTail / values.getN();
        return Optional.of(new Interval(
                values.getStandardDeviation(), values.getPercentile(tail), values.getPercentile(100 - tail)));
    }

    /** Resamples of few clusters vary too little, so the ends lie as far out as those of Student's interval would. */
    private double percentInTail() {
        double count = clusters.size();
        double reach = Math.sqrt(count / (count - 1)) * Student.quantile(count - 1, Student.TAIL);
        return 100 * new NormalDistribution().cumulativeProbability(-reach);
    }

    private OptionalDouble over(IntUnaryOperator pick) {
        double[] sums = new double[clusters.get(0).length];
        for (int index = 0; index < clusters.size(); index++) {
            add(clusters.get(pick.applyAsInt(index)), sums);
        }
        return statistic.apply(sums);
    }

    public static void add(double[] terms, double[] sums) {
        for (int i = 0; i < sums.length; i++) {
            sums[i] += terms[i];
        }
    }
}
