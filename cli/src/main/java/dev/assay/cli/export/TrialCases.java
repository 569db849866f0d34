package dev.assay.cli.export;

import dev.assay.contracts.Json;
import dev.assay.contracts.run.TrialExport;
import dev.assay.contracts.score.MetricDefinition;
import dev.assay.reports.Junit;
import java.util.List;
import java.util.Objects;

/** Trials as test cases. */
final class TrialCases {
    private TrialCases() {}

    /** A trial fails if it is invalid, or has the least possible score on the first main metric that it has. */
    static Junit.Case of(TrialExport trial, List<MetricDefinition> definitions) {
        boolean wrong = definitions.stream()
                .filter(metric -> trial.scores().containsKey(metric.name()))
                .findFirst()
                .filter(metric ->
                        metric.higherIsBetter() && Objects.equals(trial.scores().get(metric.name()), metric.min()))
                .isPresent();
        Junit.Result result = switch (trial.outcome()) {
            case ERROR -> Junit.Result.ERROR;
            case INVALID -> Junit.Result.FAILURE;
            case SCORED -> wrong ? Junit.Result.FAILURE : Junit.Result.PASSED;
        };
        return new Junit.Case(
                trial.subject() + ":" + trial.variant(),
                trial.item() + (trial.repeat() == 0 ? "" : " (repeat " + trial.repeat() + ")"),
                result,
                Objects.requireNonNullElse(
                        trial.error(), Objects.requireNonNullElse(trial.explanation(), "the answer is wrong")),
                Json.write(trial.scores())
                        + (result == Junit.Result.PASSED || trial.reply() == null ? "" : "\n" + trial.reply())
                        + (trial.toolCalls() == null ? "" : "\nTool calls: " + Json.write(trial.toolCalls())));
    }
}
