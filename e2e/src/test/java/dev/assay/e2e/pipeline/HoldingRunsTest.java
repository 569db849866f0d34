package dev.assay.e2e.pipeline;

import static dev.assay.e2e.pipeline.Stack.forty;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.assay.contracts.Json;
import dev.assay.contracts.Topic;
import dev.assay.contracts.run.Estimate;
import dev.assay.contracts.run.RunResult;
import dev.assay.contracts.run.RunState;
import dev.assay.contracts.run.TrialCounts;
import dev.assay.e2e.provider.Fault;
import java.math.BigDecimal;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Pausing, cancelling and budgets. */
class HoldingRunsTest {
    private final Stack stack = Stack.shared();
    private final Api api = stack.api;
    private final Stack.Model model = stack.newModel();

    @Test
    void aPausedRunLetsItsSentCallsFinishAndGoesOnWhereItStopped() {
        String run = startAndHold();

        assertThat(api.command(run, "pause", "").state()).isEqualTo(RunState.PAUSED);
        model.fake().release();
        api.until(run, result -> result.trials().ended() == Stack.CONCURRENCY);
        // A whole run of the same model gives the window many chances to send more.
        api.run(forty(model.name(), ""));
        assertThat(api.show(run).trials().ended()).isEqualTo(Stack.CONCURRENCY);

        api.command(run, "resume", "");
        assertThat(api.succeeded(run).trials().scored()).isEqualTo(40);
        assertThat(model.fake().counts().calls()).isEqualTo(80);
    }

    @Test
    void aCancelledRunScoresWhatWasPaidForAndNoMore() {
        String run = startAndHold();

        assertThat(api.command(run, "cancel", "").state()).isEqualTo(RunState.CANCELLED);
        model.fake().release();

        RunResult result = api.until(
                run,
                each -> each.metricsFinal()
                        && each.trials().ended() == each.trials().total());
        assertThat(result.state()).isEqualTo(RunState.CANCELLED);
        assertThat(result.trials()).isEqualTo(new TrialCounts(Stack.CONCURRENCY, Stack.CONCURRENCY, 0, 0));
        assertThat(result.usage().inputTokens()).isEqualTo(model.fake().counts().inputTokens());
    }

    @Test
    void spentCreditPausesThatModelAloneUntilItIsResumed() {
        Stack.Model other = stack.newModel();
        model.fake().failsWhen(request -> model.fake().counts().answered() >= 10, Fault.NO_CREDIT);
        String run = api.submit(forty(model.name() + ", " + other.name(), ""));

        RunResult paused = api.settled(run);

        assertThat(paused.state()).isEqualTo(RunState.PAUSED);
        assertThat(paused.cause()).contains(model.name(), "billing");
        assertThat(paused.subjects())
                .extracting(subject -> subject.trials().ended())
                .containsExactly(10L, 40L);
        model.fake().mend();
        api.command(run, "resume", "");
        assertThat(api.succeeded(run).trials()).isEqualTo(new TrialCounts(80, 80, 0, 0));
        assertThat(model.fake().counts().answered()).isEqualTo(40);
    }

    @Test
    void aKeyThatTheProviderRepeatsReachesNoOne() {
        model.fake().key("another");

        RunResult paused = api.settled(api.submit(forty(model.name(), "")));

        assertThat(paused.cause()).contains("Incorrect API key");
        assertThat(Json.write(paused) + stack.process.output() + Api.body(api.get("models")))
                .doesNotContain(Stack.KEY);
        assertThat(Topic.values())
                .allSatisfy(topic ->
                        assertThat(stack.topics().read(topic, Stack.KEY)).isEmpty());
        api.command(paused.run(), "cancel", "");
    }

    @Test
    void anOutageIsShownAndWaitedOut() {
        model.fake().failsAlways(Fault.SERVER_ERROR);
        String run = api.submit(forty(model.name(), ""));

        assertThat(api.until(run, result -> !result.waiting().isEmpty())
                        .waiting()
                        .get(0))
                .startsWith(model.name() + " is down");
        model.fake().mend();

        assertThat(api.succeeded(run).trials().error()).isZero();
    }

    @Test
    void twoModelsStayWithinOneBudgetUntilItIsRaised() {
        Stack.Model other = stack.newModel();
        List.of(model, other).forEach(each -> each.fake().replies(request -> "x".repeat(297)));
        String run = api.submit(
                forty(model.name() + ", " + other.name(), "parameters: {maxTokens: 100}, budget: {usd: 0.02}"));

        RunResult paused = api.settled(run);

        assertThat(paused.cause()).startsWith("the budget of $0.02 is reached");
        // A call reserves $0.001385 and costs $0.000998.
        assertThat(paused.usage().usd()).isBetween(new BigDecimal("0.018690"), new BigDecimal("0.02"));
        assertThat(model.fake().counts().calls() + other.fake().counts().calls())
                .isEqualTo(paused.trials().ended());
        api.command(run, "resume", "{budget: {usd: 1}}");
        assertThat(api.succeeded(run).trials().scored()).isEqualTo(80);
        assertThat(model.fake().counts().calls() + other.fake().counts().calls())
                .isEqualTo(80);
    }

    @Test
    void aNarratorSpendsFromTheRunsBudget() {
        model.fake().replies(request -> "nothing of use");
        String spec =
                "{suite: convfinre, generate: {personas: 2, steps: 3, narrator: %s}, subjects: [baseline/momentum], budget: {tokens: 12000}}";
        String run = api.submit(spec.formatted(model.name()));

        RunResult paused = api.settled(run);

        assertThat(paused).extracting(RunResult::state, RunResult::corpus).containsExactly(RunState.PAUSED, null);
        assertThat(paused.buildUsage().tokens()).isEqualTo(billed()).isBetween(1L, 12000L);
        api.command(run, "resume", "{budget: {tokens: 10000000}}");
        RunResult result = api.succeeded(run);
        assertThat(result.buildUsage().tokens())
                .isEqualTo(billed())
                .isGreaterThan(paused.buildUsage().tokens());
        assertThat(result.trials().scored()).isEqualTo(6);
    }

    @Test
    void aNarratorThatFailsFailsTheBuildAndIsNotPassedOffAsTheTemplate() {
        model.fake().failsAlways(Fault.OVERFLOW);

        RunResult result = api.settled(api.submit(
                "{suite: convfinre, generate: {personas: 1, steps: 2, narrator: %s}, subjects: [baseline/momentum]}"
                        .formatted(model.name())));

        assertThat(result.state()).isEqualTo(RunState.FAILED);
        assertThat(result.cause()).contains("over the limit");
    }

    @Test
    void aDryRunCallsNothingAndBoundsTheCost() {
        model.fake().replies(request -> "nothing of use");
        String spec = """
                {suite: convfinre, generate: {personas: 2, steps: 3, narrator: %1$s}, subjects: [%1$s], repeats: 2,
                 parameters: {maxTokens: 50}, budget: {usd: 100}}""".formatted(model.name());

        Estimate estimate = Json.read(Api.body(api.post("estimates", spec)), Estimate.class);

        assertThat(model.fake().counts().calls()).isZero();
        RunResult result = api.run(spec);
        assertThat(estimate.trials()).isEqualTo(result.trials().total());
        Estimate.Line subject = estimate.models().get(0);
        assertThat(subject.inputTokens())
                .isBetween(result.usage().inputTokens() / 2, result.usage().inputTokens() * 2);
        assertThat(subject.maxUsd()).isGreaterThan(result.usage().usd());
        assertThat(estimate.models().get(1).maxUsd())
                .isGreaterThan(result.buildUsage().usd());
        assertThat(Json.read(Api.body(api.post("estimates", spec)), Estimate.class)
                        .models()
                        .get(0)
                        .outputTokens())
                .isEqualTo(result.usage().outputTokens());
    }

    private long billed() {
        return model.fake().counts().inputTokens() + model.fake().counts().outputTokens();
    }

    private String startAndHold() {
        model.fake().holdAfter(0);
        String run = api.submit(forty(model.name(), ""));
        await().atMost(Api.PATIENCE).until(() -> model.fake().counts().inFlight() == Stack.CONCURRENCY);
        return run;
    }
}
