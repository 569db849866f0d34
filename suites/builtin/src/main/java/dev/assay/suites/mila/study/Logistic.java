package dev.assay.suites.mila.study;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.hipparchus.linear.CholeskyDecomposition;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.stat.descriptive.StreamingStatistics;
import org.hipparchus.util.FastMath;

/**
 * A ridge logistic regression on the covariates, with an effect for each investor, asset and day. Newton's steps are
 * taken in turn for the covariates and for each kind of effect, so the time is linear in the units, whatever the number of effects.
 */
final class Logistic {
    private static final double RIDGE = 1;
    private static final double EFFECTS_RIDGE = 4;
    private static final int MOST_SWEEPS = 40;

    /** In log odds. A longer step can overshoot where a group has few events, and a shorter one ends the fit. */
    private static final double LONGEST_STEP = 1;

    private static final double SHORTEST_STEP = 0.005;

    private static final List<ToIntFunction<Unit>> GROUPS = List.of(Unit::investor, Unit::asset, Unit::day);

    private final double[] means;
    private final double[] scales;

    /** The last is the intercept. */
    private final double[] weights;

    private final double[][] effects;

    /** {@code all} are the units that it may be asked about, and it is fitted on those that pass the test. */
    Logistic(List<Unit> all, Predicate<Unit> fitted, Predicate<Unit> event) {
        int covariates = all.get(0).covariates().length;
        means = new double[covariates];
        scales = new double[covariates];
        for (int each = 0; each < covariates; each++) {
            StreamingStatistics column = Balance.column(all, each, unit -> true);
            means[each] = column.getMean();
            scales[each] = column.getStandardDeviation() > 0 ? 1 / column.getStandardDeviation() : 0;
        }
        weights = new double[covariates + 1];
        effects = GROUPS.stream()
                .map(group -> new double[all.stream().mapToInt(group).max().orElseThrow() + 1])
                .toArray(double[][]::new);
        fit(all.stream().filter(fitted).toList(), event);
    }

    double chance(Unit unit) {
        return chance(logOdds(unit, row(unit)));
    }

    private void fit(List<Unit> units, Predicate<Unit> event) {
        double[][] rows = units.stream().map(this::row).toArray(double[][]::new);
        double[] events =
                units.stream().mapToDouble(unit -> event.test(unit) ? 1 : 0).toArray();
        double rate = (Arrays.stream(events).sum() + 0.5) / (events.length + 1);
        weights[means.length] = StrictMath.log(rate / (1 - rate));
        double[] odds = new double[rows.length];
        double longest = LONGEST_STEP;
        for (int sweep = 0; sweep < MOST_SWEEPS && longest > SHORTEST_STEP; sweep++) {
            Arrays.setAll(odds, at -> logOdds(units.get(at), rows[at]));
            longest = stepWeights(rows, events, odds);
            Arrays.setAll(odds, at -> logOdds(units.get(at), rows[at]));
            for (int kind = 0; kind < GROUPS.size(); kind++) {
                longest = Math.max(
                        longest,
                        stepEffects(
                                effects[kind],
                                units.stream().mapToInt(GROUPS.get(kind)).toArray(),
                                events,
                                odds));
            }
        }
    }

    private double stepWeights(double[][] rows, double[] events, double[] odds) {
        double[] slope = new double[weights.length];
        double[][] curvature = new double[weights.length][weights.length];
        for (int at = 0; at < rows.length; at++) {
            double[] row = rows[at];
            double chance = chance(odds[at]);
            for (int i = 0; i < row.length; i++) {
                slope[i] += (events[at] - chance) * row[i];
                double weighted = chance * (1 - chance) * row[i];
                for (int j = 0; j <= i; j++) {
                    curvature[i][j] += weighted * row[j];
                }
            }
        }
        for (int i = 0; i < weights.length; i++) {
            // The intercept's step is damped, but the intercept is not shrunk.
            slope[i] -= i < means.length ? RIDGE * weights[i] : 0;
            curvature[i][i] += RIDGE;
            for (int j = 0; j < i; j++) {
                curvature[j][i] = curvature[i][j];
            }
        }
        double[] step = new CholeskyDecomposition(MatrixUtils.createRealMatrix(curvature))
                .getSolver()
                .solve(MatrixUtils.createRealVector(slope))
                .toArray();
        double longest = Arrays.stream(step).map(Math::abs).max().orElseThrow();
        Arrays.setAll(weights, i -> weights[i] + step[i] / Math.max(1, longest / LONGEST_STEP));
        return longest;
    }

    private static double stepEffects(double[] effects, int[] groups, double[] events, double[] odds) {
        double[] slope = new double[effects.length];
        double[] curvature = new double[effects.length];
        for (int at = 0; at < groups.length; at++) {
            double chance = chance(odds[at]);
            slope[groups[at]] += events[at] - chance;
            curvature[groups[at]] += chance * (1 - chance);
        }
        double[] step = new double[effects.length];
        Arrays.setAll(
                step,
                group -> Math.max(
                        -LONGEST_STEP,
                        Math.min(
                                LONGEST_STEP,
                                (slope[group] - EFFECTS_RIDGE * effects[group]) / (curvature[group] + EFFECTS_RIDGE))));
        Arrays.setAll(effects, group -> effects[group] + step[group]);
        Arrays.setAll(odds, at -> odds[at] + step[groups[at]]);
        return Arrays.stream(step).map(Math::abs).max().orElseThrow();
    }

    private double[] row(Unit unit) {
        double[] row = new double[weights.length];
        Arrays.setAll(row, i -> i < means.length ? (unit.covariates()[i] - means[i]) * scales[i] : 1);
        return row;
    }

    private double logOdds(Unit unit, double[] row) {
        double sum = effects[0][unit.investor()] + effects[1][unit.asset()] + effects[2][unit.day()];
        for (int i = 0; i < row.length; i++) {
            sum += weights[i] * row[i];
        }
        return sum;
    }

    private static double chance(double logOdds) {
        return 1 / (1 + FastMath.exp(-logOdds));
    }
}
