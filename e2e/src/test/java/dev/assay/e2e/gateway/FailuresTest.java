package dev.assay.e2e.gateway;

import static dev.assay.e2e.gateway.Gateways.waitUntil;
import static dev.assay.e2e.gateway.TestCaller.requests;
import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.contracts.inference.Failure;
import dev.assay.contracts.inference.Failure.Kind;
import dev.assay.contracts.inference.InferenceResult;
import dev.assay.contracts.inference.Usage;
import dev.assay.e2e.provider.FakeModel;
import dev.assay.e2e.provider.FakeProvider;
import dev.assay.e2e.provider.FakeRequest;
import dev.assay.e2e.provider.Fault;
import dev.assay.platform.records.InferenceRequest;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(OneGateway.Start.class)
class FailuresTest {
    private final FakeProvider provider = OneGateway.get().provider;
    private final TestCaller caller = OneGateway.get().caller;

    @Test
    void passingFaultsChangeNoAnswerAndEveryBilledTokenIsCounted() {
        FakeModel model = provider.model("flaky")
                .replies(FakeRequest::prompt)
                .failsNext(Fault.PASSING.toArray(Fault[]::new))
                .failsRandomly(0.2, 1);

        List<InferenceResult> results = caller.ask(requests("flaky", 200));

        assertThat(results)
                .allSatisfy(result -> assertThat(result.reply().text()).isEqualTo(result.id()));
        assertThat(model.counts().answered()).isGreaterThan(200);
        assertBilledAs(model, results);
    }

    @Test
    void aRequestThatAloneKeepsFailingEndsAsAnErrorWithWhatItCost() {
        FakeModel model =
                provider.model("poisoned").failsWhen(sent -> sent.prompt().equals("poison"), Fault.BROKE_OFF);

        InferenceResult result = caller.ask("poisoned", "poison");

        assertThat(result.failure().kind()).isEqualTo(Kind.FAILED);
        assertThat(result.failure().message())
                .isEqualTo("no retries left: the reply broke off with the finish reason 'error'");
        assertThat(model.requests())
                .filteredOn(sent -> sent.prompt().equals("poison"))
                .hasSize(3);
        assertBilledAs(model, List.of(result));
    }

    @Test
    void blankLinesDoNotKeepACallAlivePastItsTimeout() {
        FakeModel model = provider.model("slow").failsWhen(sent -> sent.prompt().equals("hang"), Fault.HANG);

        assertThat(caller.ask("slow", "hang").failure().message()).endsWith("no reply within 1 s");
        waitUntil(() -> model.counts().inFlight() == 0);
    }

    @Test
    void anOverflowIsFinalAtOnce() {
        FakeModel model = provider.model("overflow").failsAlways(Fault.OVERFLOW);

        assertThat(List.of(caller.ask("overflow", "Hi"), caller.ask("small", "word ".repeat(100))))
                .allSatisfy(result -> {
                    assertThat(result.failure().kind()).isEqualTo(Kind.FAILED);
                    assertThat(result.failure().message()).startsWith("context overflow");
                });
        assertThat(model.counts().calls()).isEqualTo(1);
        assertThat(provider.model("small").counts().calls()).isZero();
    }

    @Test
    void noCallComesSoonerThanTheProviderAsked() {
        List<Long> arrivals = new CopyOnWriteArrayList<>();
        provider.model("hinted")
                .failsWhen(
                        sent -> arrivals.add(System.nanoTime()) && arrivals.size() == 1,
                        Fault.RATE_LIMIT.withHeader("Retry-After", "2"));

        assertThat(caller.ask("hinted", "Hi").reply()).isNotNull();
        assertThat(Duration.ofNanos(arrivals.get(1) - arrivals.get(0))).isGreaterThanOrEqualTo(Duration.ofSeconds(2));
    }

    @Test
    void spentCreditBlocksTheQueueWithOneCallAndTheSameRequestsWorkOnceItIsMended() {
        FakeModel model = provider.model("spent").failsAlways(Fault.NO_CREDIT).holdAfter(0);
        List<InferenceRequest> requests = requests("spent", 20);
        caller.send(requests);
        caller.awaitReceipt();
        // A later request has been through the journal, so these have too, and are queued.
        caller.ask(requests("follower", 1));
        model.release();

        assertThat(caller.results(requests)).allSatisfy(result -> {
            assertThat(result.failure().kind()).isEqualTo(Kind.BLOCKED);
            assertThat(result.failure().message()).startsWith("billing");
        });
        assertThat(model.counts().calls()).isEqualTo(1);

        model.mend();
        assertThat(caller.ask(requests)).allMatch(result -> result.reply() != null);
    }

    @Test
    void aSpentDailyAllowanceIsReportedAfterOneCall() {
        FakeModel model =
                provider.model("daily").failsAlways(Fault.error(429, "rate_limit_exceeded", "50 requests per day."));

        Failure failure = caller.ask("daily", "Hi").failure();

        assertThat(failure.kind()).isEqualTo(Kind.BLOCKED);
        assertThat(failure.message()).startsWith("rate limit");
        assertThat(model.counts().calls()).isEqualTo(1);
    }

    @Test
    void aModelThatCannotBeCalledBlocksWithTheCause() {
        assertThat(caller.ask("keyless", "Hi").failure())
                .isEqualTo(new Failure(Kind.BLOCKED, "the environment variable UNSET_TEST_KEY is not set"));
        assertThat(caller.ask("ecko", "Hi").failure())
                .isEqualTo(new Failure(Kind.BLOCKED, "unknown model 'ecko'; did you mean 'echo'?"));
        assertThat(caller.ask("misnamed", "Hi").failure().kind()).isEqualTo(Kind.BLOCKED);
    }

    @Test
    void aHangingOrThrottledModelHoldsUpNoOther() {
        FakeModel hanging = provider.model("hanging").failsAlways(Fault.HANG);
        FakeModel throttled =
                provider.model("throttled").failsAlways(Fault.RATE_LIMIT.withHeader("Retry-After", "600"));
        List<InferenceRequest> stuck = Stream.concat(
                        requests("hanging", 500).stream(), requests("throttled", 500).stream())
                .toList();
        caller.send(stuck);
        waitUntil(() -> hanging.counts().inFlight() == 16 && throttled.counts().calls() > 0);

        assertThat(caller.ask(requests("free", 200))).allMatch(result -> result.reply() != null);

        assertThat(caller.unanswered(stuck)).hasSameSizeAs(stuck);
        assertThat(throttled.counts().calls()).isLessThan(50);
        stuck.stream().map(InferenceRequest::owner).distinct().forEach(caller::withdraw);
        assertThat(caller.results(stuck.subList(500, 1000))).allMatch(result -> result.failedAs(Kind.WITHDRAWN));
    }

    private static void assertBilledAs(FakeModel model, List<InferenceResult> results) {
        Usage total = results.stream().map(InferenceResult::usage).reduce(Usage.NONE, Usage::plus);
        FakeModel.Counts counts = model.counts();
        assertThat(total.inputTokens()).isEqualTo(counts.inputTokens());
        assertThat(total.outputTokens()).isEqualTo(counts.outputTokens());
        assertThat(total.usd())
                .isEqualByComparingTo(BigDecimal.valueOf(2 * counts.inputTokens() + 10 * counts.outputTokens(), 6));
    }
}
