package dev.assay.suites.statistics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.hipparchus.random.RandomDataGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WilsonTest {
    /** Clusters hold 5 to 40 items, and their accuracies are drawn so that scores within one correlate at 0.2. */
    @ParameterizedTest
    @CsvSource({"50, 0.5, 0.93", "50, 0.8, 0.93", "10, 0.5, 0.90", "10, 0.8, 0.90"})
    void coversTheTruthWithUnequalClusters(int clusters, double truth, double least) {
        RandomDataGenerator random = new RandomDataGenerator(5);
        int runs = 3000;
        int covered = 0;
        for (int run = 0; run < runs; run++) {
            int[] sizes =
                    IntStream.range(0, clusters).map(i -> random.nextInt(5, 40)).toArray();
            long[] right = Arrays.stream(sizes)
                    .mapToLong(size -> {
                        double accuracy = random.nextBeta(4 * truth, 4 * (1 - truth));
                        return IntStream.range(0, size)
                                .filter(i -> random.nextDouble() < accuracy)
                                .count();
                    })
                    .toArray();
            int n = Arrays.stream(sizes).sum();
            double total = (double) Arrays.stream(right).sum();
            Jackknife spread = new Jackknife(total, n);
            IntStream.range(0, clusters).forEach(i -> spread.addCluster((double) right[i], sizes[i]));
            Interval interval = Wilson.interval(total / n, 0, 1, spread, n).orElseThrow();
            covered += interval.low() <= truth && truth <= interval.high() ? 1 : 0;
        }

        assertThat((double) covered / runs).isBetween(least, 0.97);
    }

    @Test
    void scalesToTheMetricsRange() {
        Jackknife share = new Jackknife(1.5, 3);
        Jackknife correlation = new Jackknife(0, 3);
        for (double value : new double[] {0.2, 0.5, 0.8}) {
            share.addCluster(value, 1);
            correlation.addCluster(2 * value - 1, 1);
        }

        Interval narrow = Wilson.interval(0.5, 0, 1, share, 100).orElseThrow();
        Interval wide = Wilson.interval(0, -1, 1, correlation, 100).orElseThrow();

        assertThat(wide.low()).isCloseTo(2 * narrow.low() - 1, within(1e-12));
        assertThat(wide.stderr()).isCloseTo(0.6 / Math.sqrt(3), within(1e-12));
    }
}
