package dev.assay.e2e.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.contracts.Json;
import dev.assay.contracts.run.Replay;
import dev.assay.contracts.run.RunResult;
import dev.assay.contracts.run.RunState;
import dev.assay.contracts.score.Metric;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A run ends, however large its final metrics are and whatever becomes of their fold. */
class FinalMetricsTest {
    private final Stack stack = Stack.shared();
    private final Api api = stack.api;

    @Test
    void tenTagsOfAHundredLongValuesGiveEverySlice() {
        List<String> tags =
                IntStream.range(0, 10).mapToObj(tag -> "类".repeat(300) + tag).toList();
        String rows = IntStream.range(0, 100)
                .mapToObj(number -> {
                    Map<String, String> row = new HashMap<>(Map.of("input", "q" + number, "target", "a"));
                    tags.forEach(tag -> row.put(tag, "值".repeat(97) + "%03d".formatted(number)));
                    return Json.write(row);
                })
                .collect(Collectors.joining("\n"));
        api.importTexts("datasets", "long-tags", Map.of("rows.jsonl", rows));

        RunResult run = api.run(
                "{suite: custom, generate: {dataset: long-tags, fields: {tags: %s}}, subjects: [baseline/oracle]}"
                        .formatted(tags));

        assertThat(run.metricsFinal()).isTrue();
        assertThat(run.metrics().stream().filter(metric -> metric.metric().equals("accuracy")))
                .hasSize(1 + 10 * 100)
                .allMatch(metric -> Double.valueOf(1).equals(metric.value()))
                .map(Metric::slice)
                .doesNotHaveDuplicates();
        assertThat(Json.read(Api.body(api.post("runs/" + run.run() + "/replay", "")), Replay.class)
                        .metrics())
                .isGreaterThan(1);
    }

    @Test
    void aFoldThatThrowsFailsItsRunWithTheCauseAndKeepsItsScores() throws SQLException {
        api.importNumbers("broken-fold", 1);
        Stack.Model model = stack.newModel();
        model.fake().holdAfter(0);
        String run =
                api.submit("{suite: custom, generate: {dataset: broken-fold}, subjects: [%s]}".formatted(model.name()));
        stack.count("insert into scoring.score values ('" + run + "', 'x', 99, 'not a score') returning position");
        model.fake().release();

        RunResult failed = api.settled(run);

        assertThat(failed.state()).isEqualTo(RunState.FAILED);
        assertThat(failed.cause()).contains("final metrics could not be worked out", "Unrecognized token");
        assertThat(failed.metricsFinal()).isFalse();
        assertThat(api.export(run)).hasSize(1);
    }
}
