package dev.assay.suites.mila.study;

import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.hipparchus.stat.descriptive.StreamingStatistics;

/** The covariate that differs most between the exposed and the others after weighting, in standard deviations. */
record Balance(String covariate, double difference) {

    static Balance worst(List<Unit> units, double[] weights) {
        return IntStream.range(0, Unit.COVARIATES.size())
                .mapToObj(each -> new Balance(Unit.COVARIATES.get(each), difference(units, weights, each)))
                .max(Comparator.comparingDouble(Balance::difference))
                .orElseThrow();
    }

    static StreamingStatistics column(List<Unit> units, int covariate, Predicate<Unit> among) {
        StreamingStatistics column = new StreamingStatistics();
        units.stream().filter(among).forEach(unit -> column.addValue(unit.covariates()[covariate]));
        return column;
    }

    /** The variances are unweighted. */
    private static double difference(List<Unit> units, double[] weights, int covariate) {
        double gap = Math.abs(mean(units, weights, covariate, true) - mean(units, weights, covariate, false));
        double spread = Math.sqrt((column(units, covariate, Unit::exposed).getVariance()
                        + column(units, covariate, unit -> !unit.exposed()).getVariance())
                / 2);
        // A covariate that is constant within each group may still differ between them.
        return gap < 1e-9 ? 0 : gap / Math.max(spread, 1e-9);
    }

    private static double mean(List<Unit> units, double[] weights, int covariate, boolean exposed) {
        double sum = 0;
        double weight = 0;
        for (int at = 0; at < weights.length; at++) {
            if (units.get(at).exposed() == exposed) {
                sum += weights[at] * units.get(at).covariates()[covariate];
                weight += weights[at];
            }
        }
        return sum / weight;
    }
}
