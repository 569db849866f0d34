package dev.assay.e2e.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.contracts.Json;
import dev.assay.contracts.run.RunResult;
import dev.assay.contracts.run.TrialExport;
import dev.assay.contracts.score.Finding;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The question reaches the scorer, and a report points to replies that may have been misread. */
class ReadingRepliesTest {
    private static final String THINKING =
            "<|channel|>analysis<|message|>The answer is 12.<|end|><|start|>assistant<|channel|>final<|message|>";

    private final Stack stack = Stack.shared();
    private final Api api = stack.api;

    @Test
    void aReportShowsInvalidAndMisscaledRepliesAndTheUnitMendsTheLatter(@TempDir Path folder) throws IOException {
        String[] questions = {"What is capex (in USD millions)?", "What is capex?", "What is the secret?"};
        String rows = IntStream.range(0, 9)
                .mapToObj(row -> Json.write(Map.of("id", "q" + row, "input", questions[row / 3], "target", "$1577.00")))
                .collect(Collectors.joining("\n"));
        api.importTexts("datasets", "capex-units", Map.of("rows.jsonl", rows));
        Stack.Model model = stack.newModel();
        model.fake()
                .replies(request -> THINKING
                        + (request.prompt().contains("secret")
                                ? "I have no data on 3M."
                                : "Capex was $1,577 million."));

        RunResult run = api.run("{suite: custom, generate: {dataset: capex-units, scorer: number}, subjects: [%s]}"
                .formatted(model.name()));

        assertThat(api.export(run.run()))
                .allMatch(trial -> trial.gold().asText().equals("$1577.00"))
                .filteredOn(trial -> trial.scores().get("accuracy") == 1)
                .extracting(TrialExport::item)
                .containsExactlyInAnyOrder("q0", "q1", "q2");
        assertThat(run.findings()).extracting(Finding::name).containsExactly("invalid_replies", "power_of_ten");
        assertThat(run.findings().get(0).text()).contains("3 of 9", "item q6: \"I have no data on 3M.\"", "q7", "q8");
        assertThat(run.findings().get(1).text())
                .contains("1000000 times too large", "item q3: \"Capex was $1,577 million.\"", "target $1577.00");
        assertThat(stack.assay(folder).run("show", run.run()).out()).contains("scoring.unit", "q8");

        RunResult rescored = api.succeeded(
                api.command(run.run(), "rescore", "{scoring: {unit: million}}").run());

        assertThat(rescored.findings()).extracting(Finding::name).containsExactly("invalid_replies");
        assertThat(api.export(rescored.run()))
                .filteredOn(trial -> trial.scores().get("accuracy") == 1)
                .hasSize(6);
    }
}
