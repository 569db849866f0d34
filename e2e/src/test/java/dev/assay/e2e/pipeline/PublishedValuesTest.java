package dev.assay.e2e.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.run.RunResult;
import dev.assay.contracts.run.TrialCounts;
import dev.assay.contracts.run.TrialExport;
import dev.assay.contracts.score.Metric;
import dev.assay.testkit.ReferenceData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Conv-FinRe's published data, through every service, against the values of its published code. */
class PublishedValuesTest {
    private static final Map<String, String> METRICS = Map.of(
            "undcg",
            "uNDCG",
            "mrr",
            "MRR",
            "hr@1",
            "HR@1",
            "hr@3",
            "HR@3",
            "tau_utility",
            "tau_utility",
            "tau_momentum",
            "tau_momentum",
            "tau_safety",
            "tau_safety");

    private static JsonNode policies;
    private static RunResult result;
    private static List<TrialExport> trials;

    @BeforeAll
    static void runEveryPolicy() throws IOException {
        policies = reference("policies.json").get("policies");
        Api api = Stack.shared().api;
        api.importFiles("prices", "sp10", List.of(file("multi_assets_20251017.json")));
        api.importFiles(
                "choices",
                "study",
                IntStream.rangeClosed(1, 10)
                        .mapToObj(i -> file("p%02d.json".formatted(i)))
                        .toList());
        String subjects = policies.propertyStream()
                .map(policy -> baseline(policy.getKey()))
                .collect(Collectors.joining(", "));
        result = api.run("{suite: convfinre, generate: {prices: sp10, choices: study}, subjects: [" + subjects + "]}");
        trials = api.export(result.run());
    }

    @Test
    void everyPolicyHasItsPublishedMeansWithAnErrorByInvestor() {
        assertThat(result.trials()).isEqualTo(new TrialCounts(2300, 2300, 0, 0));
        policies.forEachEntry((policy, published) -> METRICS.forEach((ours, theirs) -> {
            Metric metric = Api.metric(result, baseline(policy), "default", ours);
            double mean = published.get("mean").get(theirs).asDouble();
            double squares = published
                    .get("per_participant")
                    .valueStream()
                    .mapToDouble(own -> Math.pow(own.get(theirs).asDouble() - mean, 2))
                    .sum();

            assertThat(metric.n()).isEqualTo(230);
            assertThat(metric.value())
                    .as(policy + " " + ours)
                    .isCloseTo(mean, within(1e-8))
                    .isBetween(metric.low(), metric.high());
            assertThat(metric.stderr()).as(policy + " " + ours).isCloseTo(Math.sqrt(squares / 9 / 10), within(1e-8));
        }));
    }

    @Test
    void everyInvestorHasThePublishedFitAndRankings() throws IOException {
        Map<String, JsonNode> golds = trials.stream()
                .filter(trial -> trial.subject().equals("baseline/momentum"))
                .collect(Collectors.toMap(
                        trial -> trial.tags().get("investor") + " "
                                + trial.tags().get("step"),
                        TrialExport::gold));

        assertThat(golds).hasSize(230);
        for (JsonNode investor : reference("participants.json").get("participants")) {
            for (JsonNode step : investor.get("steps")) {
                JsonNode gold = golds.get(investor.get("id").asText() + " " + step.get("step"));
                assertThat(gold.get("lambda").asDouble())
                        .isCloseTo(investor.get("lambda").asDouble(), within(1e-6));
                assertThat(gold.get("gamma").asDouble())
                        .isCloseTo(investor.get("gamma").asDouble(), within(1e-6));
                assertThat(gold.get("choice").asText())
                        .isEqualTo(step.get("user_choice").asText());
                for (String view : List.of("utility", "momentum", "safety")) {
                    assertThat(gold.get(view).toString())
                            .isEqualTo(step.get(view + "_rank").toString());
                }
            }
        }
    }

    private static String baseline(String policy) {
        return "baseline/" + policy.replace('_', '-');
    }

    private static Path file(String name) {
        return ReferenceData.path("conv-finre", name);
    }

    private static JsonNode reference(String name) throws IOException {
        return Json.read(Files.readString(file(name)), JsonNode.class);
    }
}
