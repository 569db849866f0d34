package dev.assay.suites.stage;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** How a {@link Contrast} follows from matched trials. It is a function of sums, so clusters can be resampled. */
public interface Formula {

    /** The mean of the first score minus the second. */
    Formula DIFFERENCE = ratio(scores -> scores[0] - scores[1], scores -> 1);

    /** What one match adds to each sum. The scores are in the order of the contrast's variants. */
    double[] terms(double[] scores, Map<String, String> tags);

    /** Empty where it is not defined. */
    OptionalDouble value(double[] sums);

    /** One sum over another. It is not defined unless the denominator is above 0. */
    static Formula ratio(ToDoubleFunction<double[]> numerator, ToDoubleFunction<double[]> denominator) {
        return new Formula() {
            @Override
            public double[] terms(double[] scores, Map<String, String> tags) {
                return new double[] {numerator.applyAsDouble(scores), denominator.applyAsDouble(scores)};
            }

            @Override
            public OptionalDouble value(double[] sums) {
                return sums[1] > 0 ? OptionalDouble.of(sums[0] / sums[1]) : OptionalDouble.empty();
            }
        };
    }

    /** The unweighted mean of a formula over these values of a tag, leaving out those where it is not defined. */
    static Formula meanOver(Formula formula, String tag, List<String> values) {
        return new Formula() {
            @Override
            public double[] terms(double[] scores, Map<String, String> tags) {
                double[] terms = formula.terms(scores, tags);
                double[] all = new double[values.size() * terms.length];
                int place = values.indexOf(tags.getOrDefault(tag, ""));
                if (place >= 0) {
                    System.arraycopy(terms, 0, all, place * terms.length, terms.length);
                }
                return all;
            }

            @Override
            public OptionalDouble value(double[] sums) {
                int width = sums.length / values.size();
                return IntStream.range(0, values.size())
                        .mapToObj(place -> formula.value(Arrays.copyOfRange(sums, place * width, (place + 1) * width)))
                        .flatMapToDouble(OptionalDouble::stream)
                        .average();
            }
        };
    }

    /** A function of the sums of the first half of a match's numbers, minus the same of the second half. */
    static Formula difference(Function<double[], OptionalDouble> statistic) {
        return new Formula() {
            @Override
            public double[] terms(double[] scores, Map<String, String> tags) {
                return scores;
            }

            @Override
            public OptionalDouble value(double[] sums) {
                OptionalDouble first = statistic.apply(Arrays.copyOfRange(sums, 0, sums.length / 2));
                OptionalDouble second = statistic.apply(Arrays.copyOfRange(sums, sums.length / 2, sums.length));
                return first.isPresent() && second.isPresent()
                        ? OptionalDouble.of(first.getAsDouble() - second.getAsDouble())
                        : OptionalDouble.empty();
            }
        };
    }

    /** A formula's value on the items whose tags pass a test, minus its value on the others. */
    static Formula change(Formula formula, Predicate<Map<String, String>> test) {
        return change(formula, (scores, tags) -> test.test(tags));
    }

    /** The same, with a test of each match's numbers too. */
    static Formula change(Formula formula, BiPredicate<double[], Map<String, String>> test) {
        return new Formula() {
            @Override
            public double[] terms(double[] scores, Map<String, String> tags) {
                double[] terms = formula.terms(scores, tags);
                double[] halves = new double[2 * terms.length];
                System.arraycopy(terms, 0, halves, test.test(scores, tags) ? 0 : terms.length, terms.length);
                return halves;
            }

            @Override
            public OptionalDouble value(double[] sums) {
                return difference(formula::value).value(sums);
            }
        };
    }
}
