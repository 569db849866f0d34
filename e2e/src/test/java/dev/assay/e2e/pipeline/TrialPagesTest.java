package dev.assay.e2e.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.contracts.Json;
import dev.assay.contracts.Topic;
import dev.assay.contracts.run.Replay;
import dev.assay.contracts.run.RunResult;
import dev.assay.contracts.run.TrialExport;
import dev.assay.contracts.score.ScoreEvent;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TrialPagesTest {
    private final Stack stack = Stack.shared();
    private final Api api = stack.api;

    @Test
    void promptsThatBeginAlikeAreStoredOnceAndReadWhole() throws SQLException {
        // Characters of two units, at odd and even places, so that some lie across a cut.
        String history = new Random(1)
                .ints(20_000, 0, 3)
                .mapToObj(i -> List.of("😀", "市", "\"").get(i))
                .collect(Collectors.joining());
        List<String> prompts =
                IntStream.range(0, 10).mapToObj(i -> history + " question " + i).toList();
        api.importTexts(
                "datasets",
                "one-history",
                Map.of(
                        "rows.jsonl",
                        IntStream.range(0, prompts.size())
                                .mapToObj(
                                        i -> Json.write(Map.of("id", "q" + i, "input", prompts.get(i), "target", "1")))
                                .collect(Collectors.joining("\n"))));

        RunResult run = api.run("{suite: custom, generate: {dataset: one-history}, repeats: 4, subjects: [%s, %s]}"
                .formatted(stack.newModel().name(), stack.newModel().name()));
        String rescored =
                api.succeeded(api.command(run.run(), "rescore", "").run()).run();

        for (String id : List.of(run.run(), rescored)) {
            assertThat(api.export(id))
                    .hasSize(80)
                    .allMatch(trial -> trial.messages()
                            .get(0)
                            .content()
                            .startsWith(
                                    prompts.get(Integer.parseInt(trial.item().substring(1)))));
        }
        assertThat(stack.count("""
                select (select sum(length(page)) from run.shared_text where run = '%1$s')
                  + (select sum(length(trials)) from run.trial_page where run = '%1$s')""".formatted(run.run())))
                .as("bytes stored for 80 prompts")
                .isLessThan(2L * history.length());
    }

    @Test
    void aRunOfSeveralBlocksIsExportedInOrderWithEachTrialOnce() {
        api.importNumbers("several-blocks", 700);

        RunResult run = api.run(
                "{suite: custom, generate: {dataset: several-blocks}, repeats: 2, subjects: [%s, baseline/oracle]}"
                        .formatted(stack.newModel().name()));

        List<TrialExport> trials = api.export(run.run());
        assertThat(trials).map(TrialExport::item).hasSize(2800).isSorted();
        assertThat(trials)
                .map(trial -> List.of(trial.item(), trial.subject(), trial.repeat()))
                .doesNotHaveDuplicates();
        assertThat(Json.read(Api.body(api.post("runs/" + run.run() + "/replay", "")), Replay.class)
                        .scores())
                .isEqualTo(2800);
        assertThat(stack.topics().read(Topic.SCORES, run.run()))
                .map(record -> Json.read(record.value(), ScoreEvent.class))
                .filteredOn(score -> score.item().endsWith("99"))
                .isNotEmpty()
                .allSatisfy(score -> assertThat(Json.read(
                                Api.body(api.get("runs/" + run.run() + "/trials/" + score.position())),
                                TrialExport.class))
                        .extracting(TrialExport::item, TrialExport::subject, TrialExport::repeat)
                        .containsExactly(score.item(), score.subject(), score.repeat()));
    }
}
