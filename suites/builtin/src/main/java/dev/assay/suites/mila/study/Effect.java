package dev.assay.suites.mila.study;

import dev.assay.contracts.source.StudyResult;
import dev.assay.suites.statistics.Bootstrap;
import dev.assay.suites.statistics.Interval;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;

/**
 * What exposure adds to the chance of a trade. The intervals resample investors and keep the fitted models.
 *
 * @param unadjusted the plain difference between the exposed and the others
 * @param clipped the share of units whose chance of exposure lay outside the bounds
 */
record Effect(
        StudyResult.Figure unadjusted,
        StudyResult.Figure ipw,
        StudyResult.Figure aipw,
        Balance balance,
        double clipped) {
    private static final double LEAST_CHANCE = 0.01;

    /** Empty unless some units are exposed and some are not. */
    static Optional<Effect> of(List<Unit> units) {
        if (units.stream().map(Unit::exposed).distinct().count() < 2) {
            return Optional.empty();
        }
        Logistic exposure = new Logistic(units, unit -> true, Unit::exposed);
        Logistic ifExposed = new Logistic(units, Unit::exposed, Unit::traded);
        Logistic ifNot = new Logistic(units, unit -> !unit.exposed(), Unit::traded);
        double[] chances = units.stream().mapToDouble(exposure::chance).toArray();
        double[] weights = new double[chances.length];
        Arrays.setAll(weights, at -> {
            double chance = Math.max(LEAST_CHANCE, Math.min(1 - LEAST_CHANCE, chances[at]));
            return 1 / (units.get(at).exposed() ? chance : 1 - chance);
        });
        return Optional.of(new Effect(
                weighted("unadjusted", units, at -> 1),
                weighted("ipw", units, at -> weights[at]),
                figure("aipw", units, sums -> OptionalDouble.of(sums[0] / sums[1]), at -> {
                    Unit unit = units.get(at);
                    double with = ifExposed.chance(unit);
                    double without = ifNot.chance(unit);
                    double outcome = unit.traded() ? 1 : 0;
                    return new double[] {
                        with - without + weights[at] * (unit.exposed() ? outcome - with : without - outcome), 1
                    };
                }),
                Balance.worst(units, weights),
                Arrays.stream(chances)
                        .map(chance -> Math.min(chance, 1 - chance) < LEAST_CHANCE ? 1 : 0)
                        .average()
                        .orElseThrow()));
    }

    private static StudyResult.Figure weighted(String name, List<Unit> units, IntToDoubleFunction weights) {
        return figure(
                name,
                units,
                sums -> sums[1] > 0 && sums[3] > 0
                        ? OptionalDouble.of(sums[0] / sums[1] - sums[2] / sums[3])
                        : OptionalDouble.empty(),
                at -> {
                    double weight = weights.applyAsDouble(at);
                    double outcome = units.get(at).traded() ? weight : 0;
                    return units.get(at).exposed()
                            ? new double[] {outcome, weight, 0, 0}
                            : new double[] {0, 0, outcome, weight};
                });
    }

    private static StudyResult.Figure figure(
            String name, List<Unit> units, Function<double[], OptionalDouble> statistic, IntFunction<double[]> terms) {
        SortedMap<Integer, double[]> investors = new TreeMap<>();
        for (int at = 0; at < units.size(); at++) {
            double[] added = terms.apply(at);
            Bootstrap.add(
                    added, investors.computeIfAbsent(units.get(at).investor(), unused -> new double[added.length]));
        }
        Bootstrap bootstrap = new Bootstrap(statistic);
        investors.values().forEach(bootstrap::addCluster);
        Optional<Interval> interval = bootstrap.interval();
        return new StudyResult.Figure(
                name,
                bootstrap.value().orElseThrow(),
                interval.map(Interval::low).orElse(null),
                interval.map(Interval::high).orElse(null));
    }
}
