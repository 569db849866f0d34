package dev.assay.e2e.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.assay.contracts.run.RunResult;
import dev.assay.contracts.run.TrialCounts;
import dev.assay.contracts.run.TrialExport;
import dev.assay.contracts.score.Metric;
import dev.assay.testkit.ReferenceData;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** BizFinBench from files and from recipes, with a model, recorded replies and a judge. */
class BizFinTest {
    private static final String ROW = """
            {"messages": [{"role": "user", "content": [{"text": "%s", "type": "text"}]}], \
            "choices": [{"message": {"content": [{"text": "%s"}]}}], "predict_result": "%s"}
            """;

    private final Stack stack = Stack.shared();
    private final Api api = stack.api;
    private final Stack.Model subject = stack.newModel();

    @Test
    void theFiveRealRowsRunFromTheirFile() throws IOException {
        api.importFiles(
                "datasets", "real-rows", List.of(ReferenceData.path("bizfinbench", "en", "conterfactual_en.jsonl")));
        subject.fake()
                .replies(request -> "{\"answer\": %s}"
                        .formatted(Map.of(
                                        "of Agilent", "\"Lack of relevant data, unable to find the answer\"",
                                        "of Amazon?", "\"332.7559 billion\"",
                                        "of Allegion", "{\"Amcor\": 4.3891, \"Allegion\": 2.9905}",
                                        "of Zscaler", "29.1146%")
                                .entrySet()
                                .stream()
                                .filter(known -> request.prompt().contains(known.getKey()))
                                .map(Map.Entry::getValue)
                                .findFirst()
                                .orElse("41.6")));

        RunResult result =
                api.run("{suite: bizfin, generate: {dataset: real-rows}, subjects: [%s]}".formatted(subject.name()));

        assertThat(result.trials()).isEqualTo(new TrialCounts(5, 5, 0, 0));
        assertThat(metric(result, subject.name(), "accuracy").value()).isEqualTo(0.8);
        assertThat(api.export(result.run()))
                .extracting(TrialExport::extracted)
                .contains("41.6", "332755900000", "{Allegion=2.9905, Amcor=4.3891}", "29.1146%");
    }

    @Test
    void recordedRepliesNeedNoModelAndTasksCountTheSame() {
        api.importTexts(
                "datasets",
                "results",
                Map.of(
                        "event_logic_reasoning_cn.jsonl",
                                ROW.formatted("排序", "2, 1", "2→1").repeat(9) + ROW.formatted("排序", "2, 1", ""),
                        "financial_report_analysis.jsonl",
                                ROW.formatted("排序", "B,A", "B > A") + ROW.formatted("排序", "A,B", "B > A")));

        RunResult result = api.run("{suite: bizfin, generate: {dataset: results}, subjects: [baseline/recorded]}");

        assertThat(result.trials()).isEqualTo(new TrialCounts(12, 11, 1, 0));
        assertThat(metric(result, "baseline/recorded", "accuracy").value()).isCloseTo((0.9 + 0.5) / 2, within(1e-12));
        assertThat(result.metrics())
                .extracting(Metric::slice)
                .contains(Map.of("task", "FRA"), Map.of("scenario", "reasoning"), Map.of("language", "zh"));
    }

    @Test
    void chainOfThoughtIsPairedAndAJudgeSortsAFifthOfTheErrors() {
        api.importTexts(
                "datasets",
                "sums",
                Map.of(
                        "financial_quantitative_computation_en.jsonl",
                        IntStream.range(0, 200)
                                .mapToObj(n -> ROW.formatted(n + " plus 0?", n, ""))
                                .collect(Collectors.joining())));
        subject.fake()
                .replies(request -> "{\"answer\": %s}"
                        .formatted(
                                request.prompt().contains("step by step")
                                        ? request.prompt().split(" ", 2)[0]
                                        : "-1"));
        Stack.Model judge = stack.newModel();
        judge.fake()
                .replies(request ->
                        request.messages().get(1).content().contains("0 plus") ? "Hard to say." : "CLASS: calculation");

        RunResult result = api.run("""
                {suite: bizfin, generate: {dataset: sums}, subjects: [%s], roles: {judge: %s},
                 variants: [{name: default}, {name: cot, prompting: cot}]}""".formatted(subject.name(), judge.name()));

        assertThat(result.trials()).isEqualTo(new TrialCounts(400, 400, 0, 0));
        assertThat(Api.metric(result, subject.name(), "cot", "cot_gain"))
                .extracting(Metric::value, Metric::n)
                .containsExactly(1.0, 200L);
        Metric classified = metric(result, subject.name(), "error_calculation");
        long sampled = metric(result, subject.name(), "error_unclassified").n();
        assertThat(sampled).isBetween(25L, 55L).isGreaterThan(classified.n());
        assertThat(classified.value()).isOne();
        assertThat(judge.fake().counts().calls()).isEqualTo(classified.n() + 3 * (sampled - classified.n()));
        assertThat(result.notes()).anyMatch(note -> note.contains("model-labelled"));
    }

    @Test
    void freshItemsAreLabelledSynthetic() {
        RunResult result = api.run("{suite: bizfin, generate: {items: 2}, subjects: [baseline/oracle]}");

        assertThat(result.synthetic()).isTrue();
        assertThat(metric(result, "baseline/oracle", "accuracy"))
                .extracting(Metric::value, Metric::n)
                .containsExactly(1.0, 32L);
    }

    private static Metric metric(RunResult result, String subject, String name) {
        return Api.metric(result, subject, "default", name);
    }
}
