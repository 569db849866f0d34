package dev.assay.suites.stage;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * A metric that is a function of the sums of several scores, such as F1, and so not the mean of any one.
 *
 * @param counted the score that every trial behind it has
 * @param value from the sums of the scores, in their order; empty where it is not defined
 * @param weights from the same sums: the share of the metric's range that another answer could move it by, for each
 *     unit that an item adds to each sum. A label of a rare class weighs far more than one item among all
 */
public record Pooled(
        String name,
        String counted,
        List<String> scores,
        Function<double[], OptionalDouble> value,
        UnaryOperator<double[]> weights) {

    /** For a formula in which every item weighs the same. */
    public Pooled(String name, String counted, List<String> scores, Function<double[], OptionalDouble> value) {
        this(name, counted, scores, value, sums -> new double[sums.length]);
    }

    public static Pooled ratio(String name, String counted, String numerator, String denominator) {
        return new Pooled(
                name,
                counted,
                List.of(numerator, denominator),
                sums -> sums[1] > 0 ? OptionalDouble.of(sums[0] / sums[1]) : OptionalDouble.empty(),
                sums -> new double[] {0, sums[1] > 0 ? 1 / sums[1] : 0});
    }

    /** Whether each trial has a score of its own in this metric, of which the whole is a mean, weighted or not. */
    public boolean isMeanOfItems() {
        return counted.equals(name);
    }

    /** What a trial adds to each sum. It is empty for a trial that does not count. */
    public Optional<double[]> terms(Map<String, Double> ofTrial) {
        return ofTrial.containsKey(counted)
                ? Optional.of(scores.stream()
                        .mapToDouble(score -> ofTrial.getOrDefault(score, 0.0))
                        .toArray())
                : Optional.empty();
    }
}
