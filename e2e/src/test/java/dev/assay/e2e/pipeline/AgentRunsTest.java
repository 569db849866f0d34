package dev.assay.e2e.pipeline;

import static dev.assay.e2e.pipeline.Transcripts.conversations;
import static dev.assay.e2e.pipeline.Transcripts.only;
import static dev.assay.e2e.pipeline.Transcripts.prompt;
import static dev.assay.e2e.pipeline.Transcripts.turns;
import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Conversation.Action;
import dev.assay.contracts.inference.Message;
import dev.assay.contracts.run.Estimate;
import dev.assay.contracts.run.RunResult;
import dev.assay.contracts.run.RunState;
import dev.assay.contracts.run.TrialCounts;
import dev.assay.contracts.run.TrialExport;
import dev.assay.e2e.provider.FakeMemory;
import dev.assay.e2e.provider.Fault;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Stateful subjects. The agent's reply shows all that it held when it was asked. */
class AgentRunsTest {
    private static final String BASELINE = "baseline/random";

    private final Stack stack = Stack.shared();
    private final Api api = stack.api;
    private final Stack.Memory agent = stack.newMemory(FakeMemory.Api.AGENT);

    AgentRunsTest() {
        agent.fake().replies((history, question) -> Transcripts.everything(history, question) + "\nAnswer: A");
    }

    @Test
    void onFinPerMaEachInvestorVariantAndRepeatIsAConversationOfItsOwn() {
        Stack.Model judge = stack.newModel();
        judge.fake()
                .replies(request -> "{\"uses_facts\": true, \"matches_state\": true, \"contradicts_nothing\": true}");
        String spec =
                finperma(2, "repeats: 2, variants: [{name: full}, {name: none}], roles: {judge: " + judge.name() + "}");
        Estimate estimate = Json.read(Api.body(api.post("estimates", spec)), Estimate.class);

        RunResult result = api.run(spec);

        assertThat(result.trials().error()).isZero();
        assertItHeldEachHistory(result);
        assertThat(conversations(agent.fake()))
                .extracting(Transcripts::shape)
                .hasSize(8)
                .filteredOn(shape -> !shape.matches("A+R"))
                .hasSize(4)
                .allMatch(shape -> shape.matches("A(W+A+){3}R"));
        assertThat(agent.fake().remembered()).isEmpty();
        assertThat(agent.fake().requests())
                .filteredOn(request -> "ask".equals(request.headers().get("assay-action")))
                .hasSize((int) result.trials().total() / 2)
                .allSatisfy(request -> {
                    assertThat(request.headers()).containsEntry("assay-read-only", "true");
                    assertThat(turns(request.prompt())).isEmpty();
                });
        assertThat(estimate.models().get(0).calls())
                .isEqualTo(agent.fake().seen().size());
        assertThat(judge.fake().counts().calls()).isEqualTo(2 * 2 * 2 * 2);
        assertThat(result.notes()).anyMatch(note -> note.contains(agent.name() + " is stateful"));
    }

    @Test
    void onConvFinReItGetsEachStepAfterItHasAnsweredIt() {
        Advisor.importStudy(api, "for-agents");
        agent.fake().replies((history, question) -> Json.write(Map.of("final_rank", Advisor.STOCKS)));
        String spec = """
                {suite: convfinre, generate: {prices: for-agents, choices: for-agents}, subjects: [%s],
                 variants: [{name: default}, {name: blind, history: false}]}""".formatted(agent.name());

        RunResult result = api.run(spec);
        api.run(spec);

        assertThat(result.trials()).isEqualTo(new TrialCounts(30, 30, 0, 0));
        assertThat(conversations(agent.fake()))
                .extracting(Transcripts::shape)
                .hasSize(12)
                .containsOnly("WAWAWAWAWAR", "WAAAAAR");
        assertThat(conversations(agent.fake()))
                .allSatisfy(calls -> assertThat(only(Action.WRITE, calls))
                        .extracting(FakeMemory.Seen::messages)
                        .doesNotHaveDuplicates());
        assertThat(api.export(result.run()))
                .allSatisfy(trial -> assertThat(trial.messages())
                        .extracting(Message::role)
                        .containsExactly(Message.Role.SYSTEM, Message.Role.USER));
        assertThat(agent.fake().remembered()).isEmpty();
    }

    @Test
    void aLostReplyToAWriteStartsAFreshConversationAndNoQuestionIsAskedTwice() {
        agent.fake().losesReply(Action.WRITE, 8, Fault.SERVER_ERROR);

        RunResult result = api.run(finperma(1, ""));

        assertThat(conversations(agent.fake())).hasSize(2);
        assertThat(only(Action.ASK, agent.fake().seen()))
                .hasSize((int) result.trials().total() / 2);
        assertItHeldEachHistory(result);
        assertThat(agent.fake().remembered()).isEmpty();
    }

    @Test
    void aRetryWritesTheHistoryAnewAndAsksOnlyWhatFailed() {
        agent.fake().fails(Action.ASK, 3, Fault.BAD_REQUEST);
        RunResult first = api.run(finperma(1, ""));
        assertThat(first.trials().error()).isOne();

        RunResult second = api.succeeded(
                api.command(first.run(), "resume", "{retryErrors: true}").run());

        assertThat(conversations(agent.fake()))
                .extracting(Transcripts::shape)
                .last()
                .matches(shape -> shape.matches("W+AR"));
        assertItHeldEachHistory(second);
    }

    @Test
    void aSpentBudgetPausesAConversationWhereItStands() {
        RunResult paused = api.settled(api.submit(finperma(1, "budget: {tokens: 3000}, parameters: {maxTokens: 10}")));
        assertThat(paused.state()).isEqualTo(RunState.PAUSED);
        assertThat(agent.fake().remembered()).hasSize(1);

        api.command(paused.run(), "resume", "{budget: {tokens: 1000000}}");

        RunResult result = api.succeeded(paused.run());
        assertItHeldEachHistory(result);
        assertThat(conversations(agent.fake())).hasSize(1);
        assertThat(result.roles())
                .extracting(role -> role.calls())
                .containsExactly(only(Action.WRITE, agent.fake().seen()).size() + 1L);
    }

    @Test
    void aRunThatIsCancelledInMidConversationEnds() {
        agent.fake().failsWhen(request -> agent.fake().seen().size() > 3, Fault.BAD_KEY);
        String run = api.settled(api.submit(finperma(2, ""))).run();

        api.command(run, "cancel", "");

        RunResult result = api.until(run, RunResult::metricsFinal);
        assertThat(result.state()).isEqualTo(RunState.CANCELLED);
        assertThat(api.export(run)).hasSize((int) result.trials().ended());
    }

    /** A named baseline's export has the prompt that a plain model would get. */
    private void assertItHeldEachHistory(RunResult result) {
        List<TrialExport> trials = api.export(result.run());
        assertThat(trials)
                .filteredOn(trial -> trial.subject().equals(agent.name()))
                .hasSize(trials.size() / 2)
                .anyMatch(trial -> turns(trial.reply()).size() > 100)
                .allSatisfy(trial -> assertThat(turns(trial.reply()))
                        .isEqualTo(turns(Transcripts.prompts(trials, BASELINE, trial.variant())
                                .get(trial.item()))))
                .allSatisfy(trial -> assertThat(turns(prompt(trial))).isEmpty());
    }

    private String finperma(int personas, String more) {
        return "{suite: finperma, generate: {seed: 7, personas: %d}, subjects: [%s, %s], %s}"
                .formatted(personas, agent.name(), BASELINE, more);
    }
}
