package dev.assay.scoring.comparisons;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.Documents;
import dev.assay.contracts.Json;
import dev.assay.contracts.comparison.GateRequest;
import dev.assay.contracts.run.RunDesign;
import dev.assay.suites.Suites;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;

class RegradingTest {
    private final RunDesign approved = run("custom", "old", "v1", "judged: true");

    @Test
    void theApprovedRunIsGradedAsTheNewOneIsAndTheGateKeepsItsOptions() {
        RunDesign next = run("custom", "new", "v2", "judged: true, judge: stern, scoring: {rubric: It's calm.}");

        assertThat(refusal(next, approved, "{run: 'new:gpt', policy: {checks: [{margin: 0.0005}]}, commonItems: true}"))
                .contains("version v2) in run new, and judge (model not recorded, version v1) in run old")
                .endsWith("""

                        ./assay rescore old --judge stern --scoring '{"rubric":"It'\\''s calm."}' --approve
                        ./assay rescore new
                        ./assay gate nightly@latest:gpt --margin 0.0005 --common-items""");
    }

    @Test
    void aRunThatWasNamedOutrightIsNotApproved() {
        RunDesign next = run("custom", "new", "v2", "judged: true");

        assertThat(refusal(next, approved, "{run: new, against: 'old:gpt', policyFile: my rules.yaml}"))
                .endsWith("""

                        ./assay rescore old --name old-rescored
                        ./assay rescore new
                        ./assay gate nightly@latest --against old-rescored@latest:gpt --policy 'my rules.yaml'""");
    }

    @Test
    void aJudgeThatDecidesNoScoreCountsOnlyForItsOwnMetrics() {
        for (var suite : Map.of("bizfin", "error_calculation", "mila", "judge_" + rating())
                .entrySet()) {
            RunDesign next = run(suite.getKey(), "new", "v2", "");
            RunDesign old = run(suite.getKey(), "old", "v1", "");

            assertThat(refusal(next, old, "{run: new}")).isNull();
            assertThat(refusal(next, old, "{run: new, policy: {checks: [{metric: %s}]}}".formatted(suite.getValue())))
                    .contains("the judge is");
        }
    }

    @Test
    void noCommandIsOfferedThatWouldBeRefused() {
        assertThat(refusal(run("custom", "new", "v2", "judged: true, live: true"), approved, "{run: new}"))
                .contains("can't be rescored")
                .doesNotContain("./assay");
        assertThat(refusal(run("custom", "new", "v2", "judged: true, complete: false"), approved, "{run: new}"))
                .isNull();
    }

    @Test
    void repliesThatLostTheirToolCallsAreNotHeldAgainstOnesThatHaveSome() {
        RunDesign old = run(
                "custom", "old", "v1", "provenance: {scorers: [], prompts: [], models: [{role: subject, name: gpt}]}");
        RunDesign calling = run("custom", "new", "v1", "toolCallers: [gpt]");

        assertThat(refusal(calling, old, "{run: new}")).contains("run old", "before Assay kept tool calls");
        assertThat(refusal(run("custom", "new", "v1", "toolCallers: [another]"), old, "{run: new}"))
                .isNull();
        assertThat(refusal(calling, approved, "{run: new}")).isNull();
    }

    @Test
    void aLeaderboardHoldsTheRunsOfOneJudge() {
        RunDesign changed = run("custom", "new", "v2", "judged: true");
        Field field = Field.of(List.of(changed, approved), approved, null);

        assertThat(field.entrants()).map(Field.Entrant::run).containsExactly(approved);
        assertThat(field.notes()).singleElement().asString().contains("--like new", "version v2", "version v1");
    }

    private static String rating() {
        return Suites.named("mila").scoring().rater().orElseThrow().criteria().get(0);
    }

    private static String refusal(RunDesign run, RunDesign against, String body) {
        GateRequest request = Documents.read(Documents.parse(body, "body"), GateRequest.class, "body");
        Matchup matchup = Matchup.of(
                Reference.parse(request.run(), unused -> run),
                Reference.parse(Objects.requireNonNullElse(request.against(), "approved"), unused -> against),
                false);
        try {
            Regrading.requireSameGrading(matchup, request);
            return null;
        } catch (BadInput refused) {
            return refused.getMessage();
        }
    }

    private static RunDesign run(String suite, String id, String judgeVersion, String changes) {
        ObjectNode tree = (ObjectNode) Json.tree(Scores.design(suite, id, List.of("default"), "gpt"));
        tree.put("judge", "judge")
                .withObjectProperty("provenance")
                .withArrayProperty("models")
                .add(Json.tree(Map.of("role", "judge", "name", "judge", "version", judgeVersion)));
        tree.setAll((ObjectNode) Documents.parse("{run: " + id + ", " + changes + "}", "changes"));
        return Json.read(tree, RunDesign.class);
    }
}
