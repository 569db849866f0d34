package dev.assay.e2e.pipeline;

import static dev.assay.e2e.pipeline.Stack.forty;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.assay.contracts.Json;
import dev.assay.contracts.market.FeedInfo;
import dev.assay.contracts.run.Estimate;
import dev.assay.contracts.run.RunResult;
import dev.assay.e2e.local.Shell;
import dev.assay.e2e.provider.Fault;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whatever starts paid work first says what it will take. */
class StartEstimatesTest {
    private final Stack stack = Stack.shared();
    private final Api api = stack.api;
    private final Stack.Model model = stack.newModel();

    @TempDir
    Path folder;

    /** Five calls fail, and it is cancelled after about ten of its forty trials. */
    static RunResult cancelledWithFiveErrors(Api api, Stack.Model model) {
        model.fake()
                .failsWhen(request -> Stack.number(request) < 5, Fault.BAD_REQUEST)
                .holdAfter(10);
        String run = api.submit(forty(model.name(), ""));
        api.until(run, result -> result.trials().error() == 5);
        api.command(run, "cancel", "");
        model.fake().release();
        api.until(run, RunResult::metricsFinal);
        model.fake().mend();
        return api.show(run);
    }

    @Test
    void aScriptIsToldTheCostOfADearRunAndIsNotHeldUp() throws IOException {
        model.fake().holdAfter(0);
        Files.writeString(folder.resolve("spec.yaml"), forty(model.name(), "repeats: 500"));

        Shell.Result started = stack.assay(folder).run("run", "spec.yaml", "--detach", "--json");

        api.command(started.json().get("run").asText(), "cancel", "");
        model.fake().release();
        assertThat(started.err())
                .containsPattern(
                        "^Estimate: 20,000 calls, .* cost: about \\$20\\.\\d+, and could cost up to \\$400\\.\\d+; budget: none\n");
    }

    @Test
    void onlyDearWorkWithoutABudgetIsWarnedOf() {
        assertThat(estimate("", forty(model.name(), "repeats: 500")).warning()).contains("no budget", "$20.");
        assertThat(estimate("", forty("priceless", "repeats: 500")).warning()).contains("unpriced tokens of priceless");
        assertThat(estimate("", forty(model.name(), "repeats: 500, budget: {tokens: 9000}"))
                        .warning())
                .isNull();
        assertThat(estimate("", forty(model.name() + ", priceless", "")).warning())
                .isNull();
    }

    @Test
    void aModelMayReasonAtLengthUntilARunShowsOtherwise() {
        String spec = forty(model.name(), "repeats: 125");
        assertThat(estimate("", spec).warning()).contains("about $5.", "could cost up to $100.");

        api.run(forty(model.name(), "limit: 2"));

        assertThat(estimate("", spec).warning()).isNull();
    }

    @Test
    void aQuickEstimateCountsAnUnevenCorpusRightly() {
        api.importNumbers("uneven", 1501);

        Estimate quick = estimate(
                "?quick=true", "{suite: custom, generate: {dataset: uneven}, subjects: [%s]}".formatted(model.name()));

        assertThat(quick.trials()).isEqualTo(1501);
    }

    @Test
    void aRetryOfACancelledRunSaysAllThatItWillCall() throws IOException {
        RunResult cancelled = cancelledWithFiveErrors(api, model);
        long unmade = 40 - cancelled.trials().ended();
        long calls = model.fake().counts().calls();
        assertThat(estimate("/runs/" + cancelled.run() + "/retry", "").warning())
                .isNotNull();

        Shell.Result retried = stack.assay(folder).run("resume", cancelled.run(), "--retry-errors", "--wait", "--json");

        assertThat(retried.err())
                .contains("Estimate: " + (5 + unmade) + " calls", "5 errors, and makes the " + unmade + " trials");
        assertThat(retried.json().get("notes").toString()).contains(unmade + " trials that were never made");
        assertThat(model.fake().counts().calls() - calls).isEqualTo(5 + unmade);
    }

    @Test
    void aRescoringCountsTheJudgeAloneAndABuildItsNarrator() throws IOException {
        Stack.Model judge = stack.newModel();
        judge.fake().replies(request -> "GRADE: C");
        model.fake().failsWhen(request -> Stack.number(request) < 2, Fault.BAD_REQUEST);
        String run = api.run(
                        "{suite: custom, generate: {dataset: forty, scorer: judge}, subjects: [%s, baseline/oracle], roles: {judge: %s}}"
                                .formatted(model.name(), judge.name()))
                .run();
        long calls = judge.fake().counts().calls();

        Shell.Result rescored = stack.assay(folder).run("rescore", run);

        assertThat(rescored.err())
                .startsWith("Estimate: " + (judge.fake().counts().calls() - calls) + " calls");
        assertThat(estimate(
                                "/builds",
                                "{suite: convfinre, generate: {personas: 2, narrator: %s}}".formatted(judge.name()))
                        .models())
                .extracting(Estimate.Line::model, Estimate.Line::role)
                .containsExactly(tuple(judge.name(), "build"));
    }

    @Test
    void aScheduleIsJudgedByItsNextThirtyDays() throws IOException {
        String schedule =
                "{name: foreseen, cron: '%s', spec: " + forty(model.name(), "parameters: {maxTokens: 100}") + "}";
        assertThat(estimate("/schedules", schedule.formatted("@daily")).warning())
                .isNull();
        assertThat(estimate("/schedules", schedule.formatted("@hourly")).warning())
                .contains("$29.", "720 ticks");

        Files.writeString(folder.resolve("schedule.yaml"), schedule.formatted("0 0 29 2 *"));
        Shell assay = stack.assay(folder);
        assertThat(assay.run("schedule", "apply", "schedule.yaml").err()).contains("40 calls", "for one tick");
        assertThat(assay.run("schedule", "fire", "foreseen").err()).startsWith("Estimate: 40 calls");
        Api.body(api.delete("schedules/foreseen"));
    }

    @Test
    void aLiveRunIsEstimatedByItsBars() {
        FeedInfo feed = Json.read(Api.body(api.get("feeds/" + Stack.STILL_FEED)), FeedInfo.class);
        String spec = "{suite: %%s, live: {feed: %s, until: '%s'}, generate: {symbols: %s}, subjects: [%s]}"
                .formatted(
                        feed.name(),
                        feed.now().plus(Duration.ofDays(70)),
                        feed.symbols().subList(0, 3),
                        model.name());

        Estimate forecast = estimate("", spec.formatted("forecast"));
        Estimate portfolio = estimate("", spec.formatted("portfolio"));

        long bars = portfolio.models().get(0).calls();
        assertThat(bars).isBetween(44L, 50L);
        assertThat(portfolio.trials()).isEqualTo(1);
        assertThat(forecast.models().get(0).calls())
                .isEqualTo(forecast.trials())
                .isIn(3 * bars, 3 * (bars - 1));
    }

    private Estimate estimate(String path, String body) {
        return Json.read(Api.body(api.post("estimates" + path, body)), Estimate.class);
    }
}
