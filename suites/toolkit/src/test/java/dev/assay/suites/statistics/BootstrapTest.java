package dev.assay.suites.statistics;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BootstrapTest {
    private static final int RUNS = 600;

    private final Random random = new Random(1);

    @ParameterizedTest
    @ValueSource(ints = {5, 10, 25})
    void anIntervalCoversTheMeanOfFewClusters(int clusters) {
        int covered = 0;
        for (int run = 0; run < RUNS; run++) {
            Interval interval = meanOf(clusters).orElseThrow();
            covered += interval.low() <= 0 && 0 <= interval.high() ? 1 : 0;
        }
        System.out.println("coverage in " + clusters + " clusters: " + covered + " of " + RUNS);

        assertThat((double) covered / RUNS).isBetween(0.90, 0.975);
    }

    @Test
    void fourClustersGiveNoInterval() {
        assertThat(meanOf(4)).isEmpty();
    }

    private Optional<Interval> meanOf(int clusters) {
        Bootstrap bootstrap = new Bootstrap(sums -> OptionalDouble.of(sums[0] / sums[1]));
        for (int cluster = 0; cluster < clusters; cluster++) {
            bootstrap.addCluster(new double[] {random.nextGaussian(), 1});
        }
        return bootstrap.interval();
    }
}
