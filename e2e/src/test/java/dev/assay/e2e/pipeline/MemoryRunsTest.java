package dev.assay.e2e.pipeline;

import static dev.assay.e2e.pipeline.Transcripts.conversations;
import static dev.assay.e2e.pipeline.Transcripts.only;
import static dev.assay.e2e.pipeline.Transcripts.prompts;
import static dev.assay.e2e.pipeline.Transcripts.turns;
import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Conversation.Action;
import dev.assay.contracts.run.Estimate;
import dev.assay.contracts.run.RoleUsage;
import dev.assay.contracts.run.RunResult;
import dev.assay.contracts.run.RunState;
import dev.assay.contracts.run.TrialExport;
import dev.assay.e2e.provider.FakeMemory;
import dev.assay.e2e.provider.Fault;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** FinPerMA under each memory. The prompts of the variant {@code full} say what each item's history is. */
class MemoryRunsTest {
    private final Stack stack = Stack.shared();
    private final Api api = stack.api;
    private final Stack.Model subject = stack.newModel();

    MemoryRunsTest() {
        subject.fake().replies(request -> "Answer: A");
    }

    @Test
    void retrieversShowOnlyWhatHadBeenSaidAndOpenQuestionsNeedAJudge() {
        String spec = spec(3, Stream.of("none", "bm25", "dense", "hybrid"), "roles: {embedder: embedder}");
        Estimate estimate = Json.read(Api.body(api.post("estimates", spec)), Estimate.class);

        RunResult result = api.run(spec);

        List<TrialExport> trials = api.export(result.run());
        Map<String, String> full = prompts(trials, subject.name(), "full");
        assertThat(result.trials().scored()).isEqualTo(5L * full.size()).isEqualTo(estimate.trials());
        for (String retriever : List.of("bm25", "dense", "hybrid")) {
            prompts(trials, subject.name(), retriever).forEach((item, prompt) -> {
                List<String> dated = prompt.lines()
                        .filter(line -> line.startsWith("["))
                        .map(line -> line.replace("Client: ", ""))
                        .toList();
                assertThat(full.get(item).replace("Client: ", "").lines()).containsAll(dated);
                assertThat(dated.isEmpty()).as(item).isEqualTo(item.contains("zero-memory"));
            });
            assertThat(value(result, retriever, "evidence_recall")).isPositive();
            assertThat(value(result, retriever, "token_share")).isStrictlyBetween(0.0, 0.5);
        }
        assertThat(value(result, "none", "context_tokens")).isZero();
        RoleUsage embedding = result.roles().get(0);
        assertThat(embedding.variant()).isEqualTo("dense");
        assertThat(embedding.usage().inputTokens())
                .isEqualTo(stack.provider.model(Stack.EMBEDDER).counts().inputTokens());
        assertThat(estimate.models().get(1).calls()).isEqualTo(embedding.calls());

        assertThat(trials).allMatch(trial -> trial.tags().get("format").equals("choice"));
        assertThat(result.notes()).anyMatch(note -> note.matches("6 of .* left out, because they need a judge.*"));
    }

    @Test
    void aBaselineGivesTheSamePromptTheSameAnswerInEveryVariant() {
        RunResult result = api.run(spec(3, Stream.of("none"), "").replace(subject.name(), "baseline/random"));

        Map<String, Map<String, String>> replies = api.export(result.run()).stream()
                .collect(Collectors.groupingBy(
                        TrialExport::variant, Collectors.toMap(TrialExport::item, TrialExport::reply)));
        assertThat(replies.get("full")).hasSize(27).isEqualTo(replies.get("none"));
        assertThat(replies.get("full").values().stream().distinct()).hasSize(4);
    }

    @Test
    void eachServerHoldsExactlyTheSessionsBeforeAQuestion() {
        List<Stack.Memory> servers = Stream.of(
                        FakeMemory.Api.MEM0, FakeMemory.Api.MEMOS, FakeMemory.Api.MEMOBASE, FakeMemory.Api.HTTP)
                .map(this::server)
                .toList();

        RunResult result = api.run(spec(2, servers.stream().map(Stack.Memory::name), "repeats: 2"));

        assertThat(result.trials().scored()).isEqualTo(result.trials().total());
        for (Stack.Memory server : servers) {
            assertRecallsAreWhole(result, server);
            assertThat(conversations(server.fake())).hasSize(2).allSatisfy(calls -> {
                assertThat(Transcripts.shape(calls)).matches("A(W+A+){3}R");
                assertThat(only(Action.ASK, calls))
                        .noneMatch(ask -> ask.messages().get(0).content().contains("\nA. "));
            });
            assertThat(server.fake().remembered()).isEmpty();
            assertThat(result.roles())
                    .filteredOn(role -> role.model().equals(server.name()))
                    .extracting(RoleUsage::calls)
                    .containsExactly((long) server.fake().seen().size());
        }
    }

    @Test
    void aWriteThatMayHaveArrivedStartsAgainUnderAFreshUser() {
        Stack.Memory server = server(FakeMemory.Api.MEM0);
        server.fake().losesReply(Action.WRITE, 8, Fault.DROP);

        RunResult result = api.run(spec(1, Stream.of(server.name()), ""));

        assertThat(conversations(server.fake()))
                .extracting(Transcripts::shape)
                .satisfiesExactly(
                        first -> assertThat(first).matches("A*(WA*){7}WR"),
                        second -> assertThat(second).matches("(W+A+)+R"));
        assertRecallsAreWhole(result, server);
        assertThat(server.fake().remembered()).isEmpty();
    }

    @Test
    void aRefusedSessionEndsTheLaterTrialsAsErrorsUntilTheyAreRetried() {
        Stack.Memory server = server(FakeMemory.Api.HTTP);
        server.fake().fails(Action.WRITE, 1, Fault.error(422, "invalid", "The session is too long."));

        RunResult first = api.run(spec(1, Stream.of(server.name()), ""));

        assertThat(api.export(first.run()))
                .filteredOn(trial ->
                        trial.variant().equals(server.name()) && !trial.item().contains("zero-memory"))
                .hasSize((int) first.trials().error())
                .isNotEmpty()
                .allSatisfy(trial -> assertThat(trial.error()).contains("session 1", "too long"));

        RunResult second = api.succeeded(
                api.command(first.run(), "resume", "{retryErrors: true}").run());

        assertThat(second.trials().error()).isZero();
        assertThat(subject.fake().counts().calls()).isEqualTo(second.trials().total());
        assertRecallsAreWhole(second, server);
    }

    @Test
    void aServersBadKeyPausesTheRunAndCostsNoSession() {
        Stack.Memory server = server(FakeMemory.Api.HTTP);
        server.fake().failsWhen(request -> server.fake().seen().size() > 3, Fault.BAD_KEY);

        RunResult paused = api.settled(api.submit(spec(1, Stream.of(server.name()), "")));

        assertThat(paused.state()).isEqualTo(RunState.PAUSED);
        assertThat(paused.cause()).contains(server.name());
        server.fake().mend();
        api.command(paused.run(), "resume", "");
        assertRecallsAreWhole(api.succeeded(paused.run()), server);
        assertThat(conversations(server.fake())).hasSize(1);
    }

    @Test
    void aJudgeBringsInTheOpenQuestions() {
        Stack.Model judge = stack.newModel();
        judge.fake()
                .replies(request -> "{\"uses_facts\": true, \"matches_state\": true, \"contradicts_nothing\": true}");

        RunResult result = api.run(spec(1, Stream.of("bm25"), "roles: {judge: " + judge.name() + "}"));

        assertThat(api.export(result.run()))
                .filteredOn(trial -> trial.tags().get("format").equals("open"))
                .hasSize(4)
                .allMatch(trial -> trial.scores().get("accuracy") == 1);
        assertThat(result.notes()).noneMatch(note -> note.contains("left out"));
    }

    @Test
    void aMemoryThatIsNotConfiguredIsRefused() {
        assertRefused(spec(1, Stream.of("mem0"), ""), "unknown memory 'mem0'");
        assertRefused(spec(1, Stream.of("dense"), ""), "roles: {embedder: NAME}");
        assertRefused(spec(1, Stream.of("dense"), "roles: {embedder: priceless}"), "an embedding model is needed");
    }

    @Test
    void aVariantThatOnlyBearsAServersNameIsRefused() {
        assertRefused(
                "{suite: finperma, subjects: [%s], variants: [{name: mem0-1}]}".formatted(subject.name()),
                "add `memory: mem0-1`");
    }

    private void assertRefused(String spec, String cause) {
        HttpResponse<String> response = api.post("runs", spec);
        assertThat(response.statusCode()).isEqualTo(400);
        assertThat(response.body()).contains(cause);
    }

    private void assertRecallsAreWhole(RunResult result, Stack.Memory server) {
        List<TrialExport> trials = api.export(result.run());
        Map<String, String> full = prompts(trials, subject.name(), "full");
        Map<String, String> recalled = prompts(trials, subject.name(), server.name());
        assertThat(full.values()).anyMatch(prompt -> turns(prompt).size() > 100);
        assertThat(recalled).containsOnlyKeys(full.keySet());
        recalled.forEach((item, prompt) ->
                assertThat(turns(prompt)).as("%s in %s", item, server.name()).isEqualTo(turns(full.get(item))));
    }

    private Stack.Memory server(FakeMemory.Api kind) {
        Stack.Memory server = stack.newMemory(kind);
        server.fake().replies(Transcripts::everything);
        return server;
    }

    private String spec(int personas, Stream<String> memories, String more) {
        String variants = Stream.concat(Stream.of("full"), memories)
                .map(memory -> "{name: %s, memory: %s}".formatted(memory, memory))
                .collect(Collectors.joining(", "));
        return "{suite: finperma, generate: {seed: 7, personas: %d}, subjects: [%s], variants: [%s], %s}"
                .formatted(personas, subject.name(), variants, more);
    }

    private Double value(RunResult result, String variant, String metric) {
        return Api.metric(result, subject.name(), variant, metric).value();
    }
}
