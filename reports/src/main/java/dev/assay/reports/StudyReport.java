package dev.assay.reports;

import dev.assay.contracts.source.StudyResult;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** A study's result for people. */
public final class StudyReport {
    private StudyReport() {}

    public static String text(StudyResult result) {
        List<String> header = new ArrayList<>(List.of(result.counts().entrySet().stream()
                .map(count -> count.getKey() + " " + Text.count(count.getValue()))
                .collect(Collectors.joining(", "))));
        if (result.synthetic()) {
            header.add("data: SYNTHETIC");
        }
        Table estimates = new Table("estimate", ">value", ">95% interval");
        result.estimates()
                .forEach(figure -> estimates.row(
                        figure.name(),
                        Figures.value(figure.value()),
                        figure.low() == null
                                ? Figures.NONE
                                : Figures.value(figure.low()) + " to " + Figures.value(figure.high())));
        Table diagnostics = new Table("diagnostic", "result", "evidence");
        result.diagnostics()
                .forEach(each -> diagnostics.row(each.name(), each.passed() ? "passes" : "FAILS", each.text()));
        List<Block> blocks = new ArrayList<>(List.of(
                new Lines("Study: " + result.study(), header),
                estimates,
                diagnostics,
                new Lines("Verdict: " + result.verdict(), List.of(result.conclusion()))));
        if (!result.notes().isEmpty()) {
            blocks.add(new Lines("Notes", result.notes()));
        }
        return blocks.stream().map(block -> block.text(Report.WIDTH)).collect(Collectors.joining("\n\n"));
    }
}
