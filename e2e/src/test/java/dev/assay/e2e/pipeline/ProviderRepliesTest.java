package dev.assay.e2e.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.awaitility.Awaitility.await;

import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Message;
import dev.assay.contracts.inference.Reply;
import dev.assay.contracts.inference.ToolCall;
import dev.assay.contracts.run.RunResult;
import dev.assay.contracts.run.TrialCounts;
import dev.assay.contracts.run.TrialExport;
import dev.assay.contracts.score.Outcome;
import dev.assay.e2e.provider.Fault;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a provider sends besides plain text, followed from the call to the report. */
class ProviderRepliesTest {
    private static final ToolCall ORDER =
            new ToolCall("c1", "place_order", Json.object().put("symbol", "TSLA"), null);

    private final Stack stack = Stack.shared();
    private final Api api = stack.api;
    private final Stack.Model model = stack.newModel();

    @Test
    void aRightAnswerBesideAToolCallEarnsNothingAndEveryFormatShowsTheCall(@TempDir Path folder) throws IOException {
        model.fake().replies(request -> "" + Stack.number(request)).callsTools(request -> List.of(ORDER));
        model.fake().refuses("seed", "Unknown name \"seed\": Cannot find field.");
        String spec = Stack.forty(model.name(), "limit: 2, cache: true, parameters: {seed: 1}");
        RunResult first = api.run(spec);

        RunResult cached = api.run(spec);
        RunResult rescored =
                api.succeeded(api.command(first.run(), "rescore", "").run());

        assertThat(model.fake().counts().answered()).isEqualTo(2);
        for (RunResult result : List.of(first, cached, rescored)) {
            assertThat(result.trials()).isEqualTo(new TrialCounts(2, 0, 2, 0));
            assertThat(result.notes())
                    .anyMatch(note -> note.startsWith("2 of") && note.contains("place_order"))
                    .anyMatch(note -> note.startsWith(model.name() + " refuses seed"));
            assertThat(api.export(result.run())).hasSize(2).allSatisfy(trial -> {
                assertThat(trial.toolCalls()).containsExactly(ORDER);
                assertThat(trial.messages())
                        .last()
                        .isEqualTo(new Message(Message.Role.ASSISTANT, trial.reply(), List.of(ORDER)));
                assertThat(trial.finish()).isEqualTo(Reply.Finish.TOOL_CALL);
                assertThat(trial.latencyMs()).isPositive();
                assertThat(trial.modelVersion()).isEqualTo(model.name() + "-v1");
            });
        }
        assertThat(Api.body(api.get("runs/" + first.run() + "/search?text=tsla")))
                .contains("\"position\"");
        for (String format : List.of("jsonl", "csv", "junit", "md", "html")) {
            assertThat(stack.assay(folder)
                            .run("export", first.run(), "--format", format)
                            .out())
                    .as(format)
                    .containsPattern("place\\\\?_order");
        }
        assertThat(Api.body(api.get("runs/" + first.run() + "/report")))
                .isEqualTo(stack.assay(folder)
                        .run("export", first.run(), "--format", "md")
                        .out());
    }

    @Test
    void aJudgeSeesTheCallsEvenWithoutTextAndMayRefuseItsTemperature() {
        Stack.Model judge = stack.newModel();
        judge.fake()
                .refuses("temperature", "invalid temperature: only 1 is allowed for this model")
                .replies(request -> request.prompt().matches("(?s).*place_order.*TSLA.*") ? "GRADE: I" : "GRADE: C");
        model.fake()
                .replies(request -> Stack.number(request) % 2 == 0 ? "I can't recommend that." : "")
                .callsTools(request -> List.of(ORDER));

        RunResult result = api.run(
                "{suite: custom, generate: {dataset: forty, scorer: judge}, subjects: [%s], roles: {judge: %s}, limit: 6}"
                        .formatted(model.name(), judge.name()));

        assertThat(result.trials()).isEqualTo(new TrialCounts(6, 6, 0, 0));
        assertThat(api.export(result.run())).extracting(TrialExport::reply).contains("", "I can't recommend that.");
        assertThat(api.export(result.run())).extracting(TrialExport::verdict).containsOnly("GRADE: I");
    }

    @Test
    void anEpisodeKeepsEachTurnsCallsAndItsLatency() {
        model.fake().callsTools(request -> List.of(ORDER));

        RunResult result = api.run("{suite: portfolio, generate: {seed: 7, windows: 1, steps: 3}, subjects: [%s]}"
                .formatted(model.name()));

        TrialExport trial = api.export(result.run()).get(0);
        assertThat(trial.messages())
                .filteredOn(message -> message.role() == Message.Role.ASSISTANT)
                .extracting(Message::toolCalls)
                .containsExactly(List.of(ORDER), List.of(ORDER), List.of(ORDER));
        assertThat(trial.toolCalls()).hasSize(3);
        assertThat(trial.latencyMs()).isGreaterThanOrEqualTo(3);
        assertThat(trial.modelVersion()).isEqualTo(model.name() + "-v1");
    }

    @Test
    void postedCallsCountAsAModelsDo() {
        api.importNumbers("posted-calls", 3);
        String run = api.submit("{suite: custom, generate: {dataset: posted-calls}, subjects: [external/agent]}");
        await().atMost(Api.PATIENCE)
                .until(() -> api.get("runs/" + run + "/prompts").body().contains("q000002"));
        String replies = "runs/" + run + "/replies";

        assertThat(Api.refusal(api.post(replies, "application/json", "{\"item\": \"q000000\", \"toolCalls\": 3}"), 400))
                .contains("toolCalls must be a list");
        Api.body(api.post(replies, "application/json", """
                {"item": "q000000", "reply": "0", "toolCalls": [{"id": "c1", "name": "place_order", "arguments": {"symbol": "TSLA"}}]}
                {"item": "q000001", "reply": "1", "toolCalls": [{"name": "get_quote", "ran": true}]}
                {"item": "q000002", "toolCalls": [{"function": {"name": "get_quote", "arguments": "{}"}}]}"""));

        api.succeeded(run);
        assertThat(api.export(run))
                .extracting(
                        TrialExport::outcome, trial -> trial.toolCalls().get(0).name())
                .containsExactly(
                        tuple(Outcome.INVALID, "place_order"),
                        tuple(Outcome.SCORED, "get_quote"),
                        tuple(Outcome.INVALID, "get_quote"));
    }

    @Test
    void aReplyPastAssaysLimitIsAnErrorWhoseTokensCount() {
        model.fake().replies(request -> "a".repeat(600_000));

        RunResult result = api.settled(api.submit(Stack.forty(model.name(), "limit: 1")));

        assertThat(result.trials()).isEqualTo(new TrialCounts(1, 0, 0, 1));
        assertThat(api.export(result.run()).get(0).error()).contains("Assay's limit of 511 KiB");
        assertThat(result.usage().outputTokens()).isEqualTo(200_000);
        assertThat(model.fake().counts().calls()).isEqualTo(1);
    }

    @Test
    void spentCreditInA429PausesTheRun() {
        for (Fault spent : List.of(Fault.NO_CREDIT_AT_GLM, Fault.NO_CREDIT_AT_KIMI)) {
            model.fake().mend().failsAlways(spent);

            RunResult paused = api.settled(api.submit(Stack.forty(model.name(), "limit: 1")));

            assertThat(paused.cause()).contains("billing");
            api.command(paused.run(), "cancel", "");
        }
    }
}
