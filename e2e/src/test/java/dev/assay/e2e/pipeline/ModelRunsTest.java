package dev.assay.e2e.pipeline;

import static dev.assay.e2e.pipeline.Stack.forty;
import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Usage;
import dev.assay.contracts.run.RunResult;
import dev.assay.contracts.run.RunState;
import dev.assay.contracts.run.SubjectResult;
import dev.assay.contracts.run.TrialCounts;
import dev.assay.contracts.run.TrialExport;
import dev.assay.contracts.score.Metric;
import dev.assay.contracts.score.Outcome;
import dev.assay.e2e.provider.FakeModel;
import dev.assay.e2e.provider.Fault;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What becomes of a model's replies, and of its failures. */
class ModelRunsTest {
    private final Stack stack = Stack.shared();
    private final Api api = stack.api;
    private final Stack.Model model = stack.newModel();

    @Test
    void usageIsTheProvidersOwnCountForEachSubject() {
        Stack.Model other = stack.newModel();
        other.fake().failsNext(Fault.CUT_OFF, Fault.BROKE_OFF).latency(Duration.ofMillis(20));

        RunResult result = api.run(forty(model.name() + ", " + other.name(), "repeats: 2"));

        assertThat(result.trials()).isEqualTo(new TrialCounts(160, 159, 1, 0));
        assertThat(accuracy(result)).extracting(Metric::value, Metric::n).containsExactly(0.75, 80L);
        for (int place = 0; place < 2; place++) {
            FakeModel.Counts billed = List.of(model, other).get(place).fake().counts();
            SubjectResult subject = result.subjects().get(place);
            assertThat(subject.usage())
                    .extracting(Usage::inputTokens, Usage::outputTokens)
                    .containsExactly(billed.inputTokens(), billed.outputTokens());
            assertThat(subject.usage().usd())
                    .isEqualByComparingTo(BigDecimal.valueOf(2 * billed.inputTokens() + 10 * billed.outputTokens(), 6));
            assertThat(subject.cutOff()).isEqualTo(place);
            assertThat(subject.meanLatencyMs()).isNotNull();
            assertThat(billed.peakConcurrency()).isLessThanOrEqualTo(Stack.CONCURRENCY);
        }
    }

    @Test
    void aParameterThatTheModelRefusesIsNotDroppedInSilence() {
        model.fake()
                .failsWhen(
                        request -> request.body().has("temperature"),
                        Fault.error(400, "unsupported_value", "No temperature but 1."));

        assertThat(api.run(forty(model.name(), "limit: 5, parameters: {temperature: 0}"))
                        .notes())
                .contains(model.name() + " refuses temperature, so its provider's default held instead.");
        assertThat(api.run(forty(model.name(), "limit: 5")).notes()).noneMatch(note -> note.contains("refuses"));
    }

    @Test
    void passingFaultsChangeNoMetric() {
        List<Metric> clean = api.run(forty(model.name(), "repeats: 3")).metrics();
        model.fake().failsRandomly(0.2, 9);

        RunResult faulty = api.run(forty(model.name(), "repeats: 3"));

        assertThat(faulty.metrics()).isEqualTo(clean);
        assertThat(model.fake().counts().calls()).isGreaterThan(250);
    }

    @Test
    void failedCallsAreErrorsAndOnlyThoseAreRepeated() {
        model.fake().failsWhen(request -> Stack.number(request) < 8, Fault.BAD_REQUEST);
        RunResult first = api.run(forty(model.name(), ""));
        assertThat(accuracy(first))
                .extracting(Metric::value, Metric::n, Metric::errors)
                .containsExactly(0.75, 32L, 8L);
        assertThat(api.export(first.run()).get(0))
                .extracting(TrialExport::outcome, TrialExport::reply, TrialExport::scores)
                .containsExactly(Outcome.ERROR, null, Map.of());
        long calls = model.fake().mend().counts().calls();

        RunResult second = api.succeeded(
                api.command(first.run(), "resume", "{retryErrors: true}").run());

        assertThat(second.run()).isNotEqualTo(first.run());
        assertThat(second.trials()).isEqualTo(new TrialCounts(40, 40, 0, 0));
        assertThat(second.subjects().get(0).reused()).isEqualTo(32);
        assertThat(model.fake().counts().calls()).isEqualTo(calls + 8);
        assertThat(api.show(first.run()).trials()).isEqualTo(first.trials());

        api.succeeded(api.command(second.run(), "resume", "{retryErrors: true}").run());
        assertThat(model.fake().counts().calls()).isEqualTo(calls + 8);
    }

    @Test
    void aSubjectWithNothingButErrorsFailsTheRunAndGetsNoAccuracy() {
        model.fake().failsAlways(Fault.OVERFLOW);

        RunResult result = api.settled(api.submit(forty(model.name() + ", baseline/oracle", "")));

        assertThat(result.state()).isEqualTo(RunState.FAILED);
        assertThat(result.cause()).contains(model.name(), "over the limit");
        assertThat(accuracy(result)).extracting(Metric::value, Metric::errors).containsExactly(null, 40L);
    }

    @Test
    void aPromptTooLargeForARecordIsThatTrialsError() {
        api.importTexts(
                "datasets",
                "huge",
                Map.of(
                        "huge.jsonl",
                        Stream.of("question 1", "涨".repeat(400_000))
                                .map(input -> Json.write(Map.of("input", input, "target", "1")))
                                .collect(Collectors.joining("\n"))));

        RunResult result =
                api.run("{suite: custom, generate: {dataset: huge}, subjects: [%s]}".formatted(model.name()));

        assertThat(result.trials()).isEqualTo(new TrialCounts(2, 1, 0, 1));
        assertThat(result.subjects().get(0).firstError()).contains("the limit is 900 KiB");
    }

    @Test
    void theCacheIsOptInAndKeepsRepeatsAndSettingsApart() {
        api.run(forty(model.name(), ""));
        api.run(forty(model.name(), ""));
        assertThat(model.fake().counts().calls()).isEqualTo(80);

        RunResult cached = api.run(forty(model.name(), "cache: true, repeats: 2"));
        assertThat(cached.subjects().get(0).reused()).isEqualTo(40);
        assertThat(model.fake().counts().calls()).isEqualTo(120);

        api.run(forty(model.name(), "cache: true, parameters: {temperature: 0.8}"));
        assertThat(model.fake().counts().calls()).isEqualTo(160);
    }

    @Test
    void aFrozenCorpusAndItsSampleAreTheSameInEveryRun() {
        RunResult built = api.run(forty(model.name(), "limit: 10"));

        RunResult reused = api.run(
                "{suite: custom, corpus: '%s', subjects: [%s], limit: 10}".formatted(built.corpus(), model.name()));

        List<String> items =
                api.export(built.run()).stream().map(TrialExport::item).toList();
        assertThat(items).hasSize(10).anyMatch(item -> item.compareTo("q000020") > 0);
        assertThat(api.export(reused.run())).extracting(TrialExport::item).isEqualTo(items);
        assertThat(api.run(forty("baseline/oracle", "")).corpus()).isEqualTo(built.corpus());
    }

    @Test
    void aSmallRunPassesALargeOneOnTheSameModel() {
        model.fake().latency(Duration.ofMillis(50));
        String large = api.submit(forty(model.name(), "repeats: 2500"));
        api.until(large, result -> result.trials().ended() > 0);

        api.run(forty(model.name(), "limit: 20"));

        assertThat(api.command(large, "cancel", "").progress().done()).isLessThan(2000);
        api.until(large, RunResult::metricsFinal);
    }

    @Test
    void aHangingModelHoldsUpNoOther() {
        Stack.Model hanging = stack.newModel();
        hanging.fake().holdAfter(0);
        String run = api.submit(forty(hanging.name() + ", " + model.name(), ""));

        RunResult half = api.until(run, result -> result.trials().ended() == 40);

        assertThat(half.subjects().get(0).trials().ended()).isZero();
        hanging.fake().release();
        assertThat(api.succeeded(run).trials().scored()).isEqualTo(80);
    }

    private Metric accuracy(RunResult result) {
        return Api.metric(result, model.name(), "default", "accuracy");
    }
}
