package dev.assay.cli.report;

import dev.assay.cli.io.Text;
import dev.assay.contracts.run.Estimate;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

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
        if (!estimate.notes().isEmpty()) {
            blocks.add(new Lines("Notes", estimate.notes()));
        }
        return blocks.stream().map(block -> block.text(Report.WIDTH)).collect(Collectors.joining("\n\n"));
    }

    private static String cost(Estimate estimate) {
        if (estimate.usd() != null) {
            return estimate.models().isEmpty()
                    ? "none, since it calls no model"
                    : "about " + Figures.dollars(estimate.usd());
        }
        return estimate.models().stream()
                .filter(line -> line.usd() == null)
                .map(Estimate.Line::model)
                .distinct()
                .collect(Collectors.joining(", ", "unknown; the models file has no price for ", ""));
    }
}
