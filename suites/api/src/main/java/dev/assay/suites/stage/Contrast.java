package dev.assay.suites.stage;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.run.Variant;
import dev.assay.contracts.score.Finding;
import dev.assay.contracts.score.Metric;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Sets trials under one variant against those under others, matched by item and repeat.
 * It is reported as a metric of the first variant, with a bootstrap interval over clusters.
 *
 * @param covers which items count, by their tags
 * @param slices the tags by whose values it is also given
 * @param reading what its value over the whole corpus says about a subject
 */
public record Contrast(
        String name,
        Measure measure,
        List<String> variants,
        Formula formula,
        Predicate<Map<String, String>> covers,
        List<String> slices,
        Function<Metric, Optional<Finding>> reading) {

    /** What is compared of each trial. The formula gets the numbers of a match's trials one after another. */
    public interface Measure {
        /** Empty for a trial that has no such numbers, whose match is then left out. */
        Optional<double[]> of(Map<String, Double> scores, @Nullable JsonNode detail);
    }

    /** Of one score, over all items, with no slices and no reading. */
    public static Contrast of(String name, String score, Formula formula, Variant... variants) {
        return of(
                name,
                (scores, detail) -> Optional.ofNullable(scores.get(score)).map(value -> new double[] {value}),
                formula,
                variants);
    }

    public static Contrast of(String name, Measure measure, Formula formula, Variant... variants) {
        return new Contrast(
                name,
                measure,
                Arrays.stream(variants).map(Variant::name).toList(),
                formula,
                tags -> true,
                List.of(),
                metric -> Optional.empty());
    }

    /** A pooled metric of the first of two trials, minus that of the second. */
    public static Contrast difference(String name, Pooled metric, Variant... variants) {
        return of(name, (scores, detail) -> metric.terms(scores), Formula.difference(metric.value()), variants);
    }

    public Contrast covering(Predicate<Map<String, String>> items) {
        return new Contrast(name, measure, variants, formula, items, slices, reading);
    }

    public Contrast slicedBy(String... tags) {
        return new Contrast(name, measure, variants, formula, covers, List.of(tags), reading);
    }

    public Contrast readAs(Function<Metric, Optional<Finding>> finding) {
        return new Contrast(name, measure, variants, formula, covers, slices, finding);
    }
}
