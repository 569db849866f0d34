package dev.assay.e2e.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.awaitility.Awaitility.await;

import dev.assay.contracts.Json;
import dev.assay.contracts.Topic;
import dev.assay.contracts.comparison.Leaderboard;
import dev.assay.contracts.comparison.Verdict;
import dev.assay.contracts.run.Estimate;
import dev.assay.contracts.run.RunEvent;
import dev.assay.contracts.run.RunResult;
import dev.assay.contracts.run.RunState;
import dev.assay.contracts.run.TrialExport;
import dev.assay.contracts.schedule.Tick;
import dev.assay.e2e.local.Shell;
import dev.assay.e2e.provider.FakeMemory;
import dev.assay.suites.Suites;
import dev.assay.suites.stage.Baseline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs that are judged as they go, and stop at the verdict. */
class GatedRunsTest {
    private static final int AHEAD = 128;

    private final Stack stack = Stack.shared();
    private final Api api = stack.api;
    private final Stack.Model model = stack.newModel();
    private final String name = "gated-" + model.name();

    @TempDir
    Path folder;

    @Test
    void aFallStopsTheRunWhichIsThenASampleUntilItIsTakenToItsEnd() throws IOException {
        Files.writeString(folder.resolve("spec.yaml"), approved(900, model.name()));
        model.fake().replies(request -> Stack.number(request) % 2 == 0 ? "" + Stack.number(request) : "no idea");

        Shell.Result result =
                stack.assay(folder).run("run", "spec.yaml", "--gate", "--seed", "7", "--junit", "gate.xml");

        RunResult run = api.show(name + "@latest");
        long asked = model.fake().counts().calls() - 900;
        assertThat(result.exit()).as(result.err()).isEqualTo(3);
        assertThat(result.out()).contains("Gate: no-go", "seed 7", "stopped early", "$");
        assertThat(folder.resolve("gate.xml")).content().contains("failures=\"1\"");
        assertThat(run.state()).isEqualTo(RunState.SUCCEEDED);
        assertThat(run.stoppedEarly()).isTrue();
        assertThat(asked)
                .isEqualTo(run.trials().total())
                .isBetween(run.gate().items(), run.gate().items() + AHEAD);
        assertThat(run.gate().saved().calls()).isEqualTo(900 - asked);
        assertThat(run.gate().saved().usd().doubleValue())
                .isCloseTo(run.spent().usd().doubleValue() * (900 - asked) / asked, within(1e-4));
        assertThat(api.export(run.run()).get(run.gate().items().intValue() - 1).item())
                .isEqualTo(run.gate().item());
        await().atMost(Api.PATIENCE)
                .untilAsserted(() -> assertThat(stack.topics().read(Topic.RUNS, run.run()))
                        .map(record -> Json.read(record.value(), RunEvent.class))
                        .anyMatch(event -> event.verdict() == Verdict.NO_GO && event.stoppedEarly()));

        assertThat(stack.assay(folder).run("runs", "--limit", "500").out())
                .containsPattern(run.run() + ".*no-go \\(sample\\)");
        assertThat(stack.assay(folder).run("gate", run.run()).exit()).isEqualTo(3);
        assertThat(stack.assay(folder).run("gate", run.run(), "--margin", "0.5").out())
                .contains("inconclusive", "--to-end");
        assertThat(Api.refusal(api.post("runs/" + run.run() + "/approve", ""), 409))
                .contains("only a sample");
        assertThat(Json.read(Api.body(api.get("leaderboards/" + run.corpus())), Leaderboard.class)
                        .entries())
                .noneMatch(entry -> entry.side().run().equals(run.run()));

        RunResult whole = Json.read(
                stack.assay(folder)
                        .run("resume", run.run(), "--to-end", "--wait", "--json")
                        .json(),
                RunResult.class);
        assertThat(model.fake().counts().calls()).isEqualTo(2 * 900);
        assertThat(whole.stoppedEarly()).isFalse();
        assertThat(Api.metric(whole, model.name(), "default", "accuracy").value())
                .isEqualTo(0.5);
        assertThat(api.post("runs/" + whole.run() + "/approve", "").statusCode())
                .isEqualTo(200);
    }

    @ParameterizedTest
    @ValueSource(ints = {25, 90})
    void aRunThatSpendsItsBudgetOnAVerdictAsksForNoMore(int calls) throws IOException {
        String spec = approved(600, model.name());
        long tokens = api.show(name + "@approved").spent().tokens() / 600;
        model.fake().replies(request -> "none");

        RunResult run = api.settled(api.submit(
                gated(spec + "parameters: {maxTokens: 5}\nbudget: {tokens: " + (tokens * calls + 400) + "}\n", "")));

        assertThat(run.state()).as(run.cause()).isEqualTo(RunState.SUCCEEDED);
        assertThat(run.gate().verdict()).isEqualTo(Verdict.NO_GO);
        assertThat(run.stoppedEarly()).isTrue();
        assertThat(run.trials().total())
                .isEqualTo(run.trials().ended())
                .isEqualTo(model.fake().counts().calls() - 600)
                .isLessThan(AHEAD);
        assertThat(Api.metric(run, model.name(), "default", "accuracy").n())
                .isEqualTo(run.trials().total());

        RunResult whole = Json.read(
                stack.assay(folder)
                        .run("resume", run.run(), "--to-end", "--budget", "900000", "--wait", "--json")
                        .json(),
                RunResult.class);
        assertThat(whole.trials().ended()).isEqualTo(600);
        assertThat(model.fake().counts().calls()).isEqualTo(1200);
    }

    @Test
    void aForecastKnowsTheRunToBeat() {
        api.importNumbers(name, 900);
        String spec = "name: %s\nsuite: custom\ngenerate: {dataset: %s}\nsubjects: [%s]\n"
                .formatted(name, name, model.name());
        assertThat(Api.refusal(api.post("estimates", gated(spec, "")), 400)).contains("gate:");

        api.command(api.run(spec + "limit: 50").run(), "approve", "");
        assertThat(outlook(gated(spec, "")))
                .matches(outlook -> !outlook.reachable())
                .extracting(outlook -> String.join(" ", outlook.lines()))
                .asString()
                .contains("has only 50 of these 900 items")
                .doesNotContain("other options");

        api.command(api.run(spec).run(), "approve", "");
        assertThat(outlook(gated(spec, "")).reachable()).isTrue();
        assertThat(outlook(gated(spec, "policy: {checks: [{margin: 0}]}"))
                        .lines()
                        .get(0))
                .contains("at any size");
    }

    private Estimate.Outlook outlook(String spec) {
        return Json.read(Api.body(api.post("estimates", spec)), Estimate.class).gate();
    }

    @Test
    void aSeedFixesTheVerdictsItemAndEachRunHasAFreshOne() {
        String spec = approved(700, "baseline/oracle");

        RunResult first = api.run(gated(spec, ""));
        RunResult again = api.run(gated(spec, "seed: " + first.gate().seed()));
        RunResult other = api.run(gated(spec, ""));

        assertThat(first.gate().verdict()).isEqualTo(Verdict.GO);
        assertThat(first.gate().items()).isBetween(390L, 408L);
        assertThat(again.gate().item()).isEqualTo(first.gate().item());
        assertThat(api.export(other.run()).stream().limit(20).map(TrialExport::item))
                .isNotEqualTo(api.export(first.run()).stream()
                        .limit(20)
                        .map(TrialExport::item)
                        .toList());
    }

    @Test
    void oneUnansweredItemHoldsEverySubjectBack() {
        Stack.Model quick = stack.newModel();
        String spec = approved(500, model.name() + ", " + quick.name());
        model.fake().holdAfter(0);

        String run = api.submit(gated(spec, ""));
        api.until(run, result -> result.trials().ended() == AHEAD);

        await().during(Duration.ofSeconds(2)).until(() -> quick.fake().counts().calls() == 500 + AHEAD);
        assertThat(Api.refusal(api.delete("runs/" + api.show(name + "@approved").run() + "?force=true"), 409))
                .contains("gated against it");
        model.fake().release();
        assertThat(api.succeeded(run).gate().result().checks())
                .hasSize(2)
                .allMatch(check -> check.verdict() == Verdict.GO);
    }

    @Test
    void aRunThatIsTooSmallSaysSoBeforehandAndGetsTheLastLook() throws IOException {
        Files.writeString(folder.resolve("spec.yaml"), approved(60, model.name()));

        Estimate estimate = Json.read(
                stack.assay(folder)
                        .run("run", "spec.yaml", "--gate", "--dry-run", "--json")
                        .json(),
                Estimate.class);
        assertThat(model.fake().counts().calls()).isEqualTo(60);
        Shell.Result result = stack.assay(folder).run("run", "spec.yaml", "--gate");

        assertThat(estimate.gate().reachable()).isFalse();
        assertThat(result.exit()).as(result.err()).isEqualTo(4);
        assertThat(result.err()).contains("go is out of reach");
        assertThat(result.out()).contains("cheapest cure").doesNotContain("stopped early");
        assertThat(stack.assay(folder)
                        .run("run", "spec.yaml", "--gate", "--margin", "0.07")
                        .exit())
                .isZero();
    }

    @Test
    void aGateThatCannotBeHeldIsRefusedBeforeAnyCall() throws IOException {
        Files.writeString(folder.resolve("spec.yaml"), approved(30, model.name()));
        Files.writeString(folder.resolve("policy.yaml"), "checks: [{slice: {desk: fx}}]");
        Files.writeString(folder.resolve("other.yaml"), Stack.forty(model.name(), "name: " + name));
        Shell assay = stack.assay(folder);

        assay.run("run", "spec.yaml", "--margin", "0.1").assertRefused(2, "add --gate");
        assay.run("run", "spec.yaml", "--gate", "--metric", "acuracy").assertRefused(2, "did you mean 'accuracy'");
        assay.run("run", "spec.yaml", "--gate", "--against", "nobody@approved")
                .assertRefused(2, "no run named 'nobody'");
        assertThat(assay.run("run", "spec.yaml", "--gate", "--policy", "policy.yaml"))
                .matches(result -> result.exit() == 2 && result.err().contains("desk"));
        assertThat(assay.run("run", "other.yaml", "--gate"))
                .matches(result -> result.exit() == 2 && result.err().contains("different corpora"));
        assertThat(model.fake().counts().calls()).isEqualTo(30);
    }

    @Test
    void aFloorNeedsNoApprovedRunAndAScheduleAlertsOnNoGo() {
        api.importNumbers(name, 600);
        Api.body(api.post("schedules", """
                {name: %s, cron: "0 0 1 1 *", spec: {suite: custom, generate: {dataset: %s}, subjects: [%s], gate: {policy: {checks: [{floor: 0.95}]}}}}
                """.formatted(name, name, model.name())));

        Tick tick = Json.read(Api.body(api.post("schedules/" + name + "/ticks", "")), Tick.class);

        assertThat(api.succeeded(tick.run()).stoppedEarly()).isTrue();
        await().atMost(Api.PATIENCE)
                .untilAsserted(() ->
                        assertThat(Api.body(api.get("alerts?schedule=" + name))).contains("got no-go", "floor 0.95"));
        assertThat(Api.body(api.get("history/" + name))).contains("\"stoppedEarly\":true");
    }

    @Test
    void aStatefulSubjectIsTakenAClusterAtATimeBesideAMemory() {
        String agent = stack.newMemory(FakeMemory.Api.AGENT).name();
        String spec = """
                {name: %s, suite: finperma, generate: {personas: 70, events: 3}, subjects: [%s, baseline/random], variants: [{name: found, memory: bm25}],
                 gate: {policy: {checks: [{floor: 0.99}]}}}""".formatted(name, agent);

        RunResult run = api.run(spec);

        assertThat(run.gate().verdict()).isEqualTo(Verdict.NO_GO);
        assertThat(run.stoppedEarly()).isTrue();
        assertThat(run.trials().error()).isZero();
        assertThat(run.gate().result().checks().get(0).level().n())
                .isEqualTo(run.gate().items());
    }

    @ParameterizedTest
    @ValueSource(strings = {"convfinre", "finperma", "mila", "bizfin", "forecast"})
    void theSameAnswersPassAtEachSuitesDefaults(String suite) {
        String rule = Suites.named(suite).trials().baselines().stream()
                .filter(Baseline.Trivial.class::isInstance)
                .reduce((one, later) -> later)
                .orElseThrow()
                .name();
        RunResult first = api.run("{name: %s, suite: %s, subjects: [%s]}".formatted(name, suite, rule));
        String spec = "{suite: %s, corpus: '%s', subjects: [%s], gate: {against: %s}}"
                .formatted(suite, first.corpus(), rule, first.run());

        assertThat(Json.read(Api.body(api.post("estimates", spec)), Estimate.class)
                        .gate()
                        .reachable())
                .isTrue();
        assertThat(api.run(spec).gate().verdict()).isEqualTo(Verdict.GO);
    }

    /** Runs and approves a spec of so many questions, and gives it. */
    private String approved(int items, String subjects) {
        api.importNumbers(name, items);
        String spec =
                "name: %s\nsuite: custom\ngenerate: {dataset: %s}\nsubjects: [%s]\n".formatted(name, name, subjects);
        api.command(api.run(spec).run(), "approve", "");
        return spec;
    }

    private static String gated(String spec, String options) {
        return spec + "gate: {" + options + "}";
    }
}
