package dev.assay.e2e.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.contracts.run.RunResult;
import dev.assay.contracts.run.TrialCounts;
import dev.assay.contracts.run.TrialExport;
import dev.assay.e2e.provider.Fault;
import org.junit.jupiter.api.Test;

class RescoreTest {
    private final Stack stack = Stack.shared();
    private final Api api = stack.api;
    private final Stack.Model subject = stack.newModel();

    @Test
    void otherOptionsGradeTheSameRepliesWithoutACall() {
        subject.fake().replies(request -> Stack.number(request) + (Stack.number(request) % 2 == 0 ? "" : ".25"));
        RunResult first =
                api.run("{suite: custom, generate: {dataset: forty, scorer: number}, subjects: [%s], repeats: 2}"
                        .formatted(subject.name()));
        subject.fake().failsAlways(Fault.BAD_KEY);

        RunResult second = rescore(first, "{scoring: {absoluteTolerance: 0.5}}");

        assertThat(accuracy(api.show(first.run()))).isEqualTo(0.5);
        assertThat(accuracy(second)).isEqualTo(1.0);
        assertThat(second.trials()).isEqualTo(new TrialCounts(80, 80, 0, 0));
        assertThat(second.corpus()).isEqualTo(first.corpus());
        assertThat(second.usage().inputTokens()).isZero();
        assertThat(subject.fake().counts().calls()).isEqualTo(80);
        assertThat(api.export(second.run()).stream().map(TrialExport::reply))
                .containsExactlyElementsOf(
                        api.export(first.run()).stream().map(TrialExport::reply).toList());
        assertThat(api.post("runs/" + first.run() + "/rescore", "{scoring: {tolerence: 1}}")
                        .body())
                .contains("tolerence", "tolerance");
    }

    @Test
    void anotherJudgeGivesNewVerdicts() {
        Stack.Model kind = stack.newModel();
        Stack.Model stern = stack.newModel();
        kind.fake().replies(request -> "GRADE: C");
        stern.fake().replies(request -> "GRADE: I");
        RunResult first = api.run(
                "{suite: custom, generate: {dataset: forty, scorer: judge}, subjects: [%s], roles: {judge: %s}, limit: 6}"
                        .formatted(subject.name(), kind.name()));

        RunResult second = rescore(first, "{judge: " + stern.name() + "}");

        assertThat(accuracy(first)).isEqualTo(1.0);
        assertThat(accuracy(second)).isEqualTo(0.0);
        assertThat(second.notes())
                .anyMatch(note -> note.contains("sample of 6"))
                .anyMatch(note -> note.contains(stern.name()));
        assertThat(subject.fake().counts().calls()).isEqualTo(6);
        assertThat(stern.fake().counts().calls()).isEqualTo(6);
    }

    @Test
    void withNothingChangedEveryMetricOfASuiteWithMemoriesIsTheSame() {
        subject.fake()
                .replies(request -> "Answer: " + "ABCD".charAt(request.prompt().length() % 4));
        RunResult first = api.run(
                "{suite: finperma, generate: {seed: 3, personas: 3}, subjects: [%s], variants: [{name: full, memory: full}, {name: bm25, memory: bm25}]}"
                        .formatted(subject.name()));
        long calls = subject.fake().counts().calls();

        assertThat(rescore(first, "").metrics()).isEqualTo(first.metrics());
        assertThat(subject.fake().counts().calls()).isEqualTo(calls);
    }

    @Test
    void episodesKeepTheirCourseAndTheirMetrics() {
        RunResult first = api.run("{suite: portfolio, generate: {seed: 3}, subjects: [baseline/momentum]}");

        RunResult second = rescore(first, "");

        assertThat(second.metrics()).isEqualTo(first.metrics());
        assertThat(api.export(second.run()).get(0).episode())
                .isNotNull()
                .isEqualTo(api.export(first.run()).get(0).episode());
    }

    @Test
    void trialsThatWereNeverAnsweredAreErrorsAndARunUnderWayIsRefused() {
        subject.fake().holdAfter(8);
        String run = api.submit(Stack.forty(subject.name(), "repeats: 10"));
        api.until(run, result -> result.trials().ended() >= 8);
        assertThat(api.post("runs/" + run + "/rescore", "").statusCode()).isEqualTo(409);
        api.command(run, "cancel", "");
        subject.fake().release();
        RunResult first = api.until(run, RunResult::metricsFinal);

        TrialCounts again = rescore(first, "").trials();

        assertThat(again.scored()).isEqualTo(first.trials().scored());
        assertThat(again.error()).isEqualTo(400 - first.trials().scored()).isPositive();
    }

    private RunResult rescore(RunResult run, String body) {
        return api.succeeded(api.command(run.run(), "rescore", body).run());
    }

    private double accuracy(RunResult result) {
        return Api.metric(result, subject.name(), "default", "accuracy").value();
    }
}
