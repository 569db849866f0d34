package dev.assay.suites.statistics;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.comparison.Gate;
import dev.assay.contracts.comparison.Policy;
import dev.assay.contracts.score.MetricDefinition;
import dev.assay.suites.stage.ScoringStage;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * One margin, floor or ceiling of a policy, checked against a suite.
 *
 * @param each a tag, for each of whose values it holds
 */
public record Demand(
        Estimator estimator,
        Map<String, String> slice,
        @Nullable String each,
        Gate.Kind kind,
        double limit) {
    /** Of the range of a metric that is not its suite's default. */
    private static final double USUAL_MARGIN = 0.02;

    private static final int MOST_RULES = 100;

    public static List<Demand> of(Policy policy, ScoringStage stage) {
        if (policy.checksOrDefault().size() > MOST_RULES) {
            throw new BadInput("a policy may list at most " + MOST_RULES + " checks");
        }
        return policy.checksOrDefault().stream()
                .flatMap(rule -> of(rule, stage).stream())
                .toList();
    }

    public boolean compares() {
        return kind == Gate.Kind.MARGIN;
    }

    /** The slice of the check that an item with these tags counts in, if there is one. */
    public Optional<Map<String, String>> sliceOf(Map<String, String> tags) {
        if (!tags.entrySet().containsAll(slice.entrySet()) || (each != null && !tags.containsKey(each))) {
            return Optional.empty();
        }
        Map<String, String> narrowed = new TreeMap<>(slice);
        if (each != null) {
            narrowed.put(each, tags.get(each));
        }
        return Optional.of(narrowed);
    }

    private static List<Demand> of(Policy.Rule rule, ScoringStage stage) {
        Estimator estimator = Estimator.ofOrDefault(stage, rule.metric());
        MetricDefinition metric = estimator.definition();
        Map<String, String> slice = rule.slice() == null ? Map.of() : new TreeMap<>(rule.slice());
        List<Demand> demands = new ArrayList<>();
        if (rule.compares()) {
            demands.add(new Demand(estimator, slice, rule.each(), Gate.Kind.MARGIN, margin(rule, metric, stage)));
        }
        if ((metric.higherIsBetter() ? rule.ceiling() : rule.floor()) != null) {
            throw new BadInput(
                    metric.higherIsBetter()
                            ? "higher is better for " + metric.name() + ", so it takes a floor and not a ceiling"
                            : "lower is better for " + metric.name() + ", so it takes a ceiling and not a floor");
        }
        Double bound = metric.higherIsBetter() ? rule.floor() : rule.ceiling();
        if (bound != null) {
            Gate.Kind kind = metric.higherIsBetter() ? Gate.Kind.FLOOR : Gate.Kind.CEILING;
            if (!Double.isFinite(bound)
                    || (metric.min() != null && bound < metric.min())
                    || (metric.max() != null && bound > metric.max())) {
                throw new BadInput(metric.name() + " can never be " + bound + "; a share is written as 0.8, not 80");
            }
            demands.add(new Demand(estimator, slice, rule.each(), kind, bound));
        }
        return demands;
    }

    private static double margin(Policy.Rule rule, MetricDefinition metric, ScoringStage stage) {
        Double min = metric.min();
        Double max = metric.max();
        double range = min == null || max == null ? Double.POSITIVE_INFINITY : max - min;
        Double given = rule.margin();
        if (given != null) {
            if (given >= range) {
                throw new BadInput("a margin of " + given + " spans all of " + metric.name()
                        + ", so anything would pass; two points are written as 0.02");
            }
            return given;
        }
        if (metric.equals(stage.metrics().get(0))) {
            return stage.margin();
        }
        if (Double.isInfinite(range)) {
            throw new BadInput(metric.name() + " has no bounds and so no default margin; give one");
        }
        return USUAL_MARGIN * range;
    }
}
