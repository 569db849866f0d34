package dev.assay.reports;

import dev.assay.contracts.inference.Budget;
import dev.assay.contracts.run.Estimate;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a spec would take, for people. */
public final class EstimateReport {
    private EstimateReport() {}

    public static String text(Estimate estimate) {
        List<Block> blocks = new ArrayList<>();
        blocks.add(new Lines(
                "Dry run: no model was called, and nothing was stored",
                List.of(
                        "items:  " + Text.count(estimate.items()),
                        "trials: " + Text.count(estimate.trials()),
                        "tokens: about " + Text.count(estimate.inputTokens()) + " in, "
                                + Text.count(estimate.outputTokens()) + " out",
                        "cost:   " + cost(estimate))));
        Table models = new Table("model", "role", ">calls", ">tokens in", ">tokens out", ">cost", ">at most");
        for (Estimate.Line line : estimate.models()) {
            models.row(
                    line.model(),
                    line.role(),
                    Text.count(line.calls()),
                    Text.count(line.inputTokens()),
                    Text.count(line.outputTokens()),
                    line.usd() == null ? Figures.NONE : Figures.dollars(line.usd()),
                    line.maxUsd() == null ? Figures.NONE : Figures.dollars(line.maxUsd()));
        }
        if (!models.isEmpty()) {
            blocks.add(models);
        }
        if (estimate.gate() != null) {
            blocks.add(new Lines("Gate", estimate.gate().lines()));
        }
        if (!estimate.notes().isEmpty()) {
            blocks.add(new Lines("Notes", estimate.notes()));
        }
        return blocks.stream().map(block -> block.text(Report.WIDTH)).collect(Collectors.joining("\n\n"));
    }

    /** For the start of a run. */
    public static List<String> brief(Estimate estimate) {
        String line = "Estimate: "
                + (estimate.models().isEmpty()
                        ? "no cost, since it calls no model"
                        : Text.count(estimate.models().stream()
                                        .mapToLong(Estimate.Line::calls)
                                        .sum())
                                + " calls, "
                                + Text.count(estimate.inputTokens() + estimate.outputTokens()) + " tokens; cost: "
                                + cost(estimate) + "; budget: " + limits(estimate.budget()));
        Stream<String> gate = Stream.ofNullable(estimate.gate())
                .map(outlook -> "Gate: " + outlook.lines().get(0));
        return Stream.concat(Stream.of(line, estimate.scope()).filter(Objects::nonNull), gate)
                .toList();
    }

    private static String limits(@Nullable Budget budget) {
        StringJoiner limits = new StringJoiner(" and ").setEmptyValue("none");
        if (budget != null && budget.usd() != null) {
            limits.add(Figures.dollars(budget.usd()));
        }
        if (budget != null && budget.tokens() != null) {
            limits.add(Text.count(budget.tokens()) + " tokens");
        }
        return limits.toString();
    }

    /** A budget bounds the cost itself. */
    private static String caution(Estimate estimate, BigDecimal expected) {
        BigDecimal cautious = estimate.models().stream()
                .map(Estimate.Line::cautiousUsd)
                .filter(Objects::nonNull)
                .reduce(BigDecimal.ZERO, BigDecimal::add);
        return estimate.budget() == null && cautious.compareTo(expected) > 0
                ? ", and could cost up to " + Figures.dollars(cautious)
                : "";
    }

    private static String cost(Estimate estimate) {
        if (estimate.usd() != null) {
            return estimate.models().isEmpty()
                    ? "none, since it calls no model"
                    : "about " + Figures.dollars(estimate.usd()) + caution(estimate, estimate.usd());
        }
        return estimate.models().stream()
                .filter(line -> line.usd() == null)
                .map(Estimate.Line::model)
                .distinct()
                .collect(Collectors.joining(", ", "unknown; the models file has no price for ", ""));
    }
}
