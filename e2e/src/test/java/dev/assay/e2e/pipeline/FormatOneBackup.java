package dev.assay.e2e.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Message;
import dev.assay.contracts.run.PromptPage;
import dev.assay.contracts.run.RunResult;
import dev.assay.contracts.run.TrialCounts;
import dev.assay.contracts.run.TrialExport;
import dev.assay.e2e.provider.FakeMemory;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A synthetic backup that release c19d618 made. Each spec has a run that ended, and one named {@code open-} that was caught
 * with its work under way: in flight, queued, blocked or paused. The models below answered for both.
 */
final class FormatOneBackup {
    static final String RESOURCE = "/backups/format-1.zip";
    static final String EXTERNAL = "external/mine";

    private static final int LIVE_FORECASTS = 44;
    private static final String PERSONAS = "suite: finperma, generate: {seed: 7, personas: 3, events: 3}";
    private static final String STAGES =
            "suite: mila, generate: {seed: 3, personas: 2, days: 8}, variants: [{name: stages, mode: stage-wise}]";
    private static final String TRADING = "suite: portfolio, generate: {seed: 7, windows: 2, steps: 4}";

    static final Map<String, String> SPECS = Map.ofEntries(
            Map.entry(
                    "prompts",
                    "suite: bizfin, generate: {seed: 7, items: 1}, subjects: [m230], repeats: 2, budget: {usd: 50}"),
            Map.entry(
                    "judged",
                    "suite: custom, generate: {dataset: forty, scorer: judge}, subjects: [m231], roles: {judge: m232}, budget: {usd: 50}"),
            Map.entry("follow-ups", STAGES + ", subjects: [m233]"),
            Map.entry("episodes", TRADING + ", subjects: [m234]"),
            Map.entry(
                    "embedded",
                    PERSONAS
                            + ", subjects: [m235], variants: [{name: none}, {name: dense}], repeats: 2, limit: 9, roles: {embedder: embedder}"),
            Map.entry(
                    "remembered",
                    PERSONAS + ", subjects: [m235], variants: [{name: served, memory: mem0-10}], limit: 9"),
            Map.entry(
                    "stateful",
                    "suite: finperma, generate: {seed: 7, personas: 2, events: 3}, subjects: [agent-10], repeats: 35, limit: 2"),
            Map.entry(
                    "narrated",
                    "suite: convfinre, generate: {seed: 7, personas: 2, steps: 3, narrator: m236}, subjects: [m235]"),
            Map.entry("paused", "suite: forecast, generate: {seed: 7, steps: 3}, subjects: [m237]"),
            Map.entry("posted-follow-ups", STAGES + ", subjects: [" + EXTERNAL + "]"),
            Map.entry("posted-episodes", TRADING + ", subjects: [" + EXTERNAL + "]"));

    private FormatOneBackup() {}

    /** A reply follows from its prompt alone. One holds a NUL and the spelling of one, which JSON in PostgreSQL can't. */
    static void prepare(Stack stack) {
        IntStream.rangeClosed(230, 238)
                .forEach(number -> stack.provider.model("m" + number).replies(request -> reply(request.texts())));
        stack.provider.model("m231").replies(request -> "\0 \\u0000 " + Stack.number(request));
        stack.provider.model("m232").replies(request -> request.prompt().hashCode() % 3 == 0 ? "GRADE: I" : "GRADE: C");
        stack.provider.model("m236").replies(Advisor::reply);
        Stream.of(
                        stack.provider.memory("mem0-10", FakeMemory.Api.MEM0),
                        stack.provider.memory("agent-10", FakeMemory.Api.AGENT))
                .forEach(memory -> memory.replies((history, question) ->
                        reply(question.stream().map(Message::content).toList())));
    }

    /** Each open run must end with the corpus, prompts and replies that the old release gave its twin. */
    static void assertThatItsRunsGoOn(Api api) {
        Stream.concat(SPECS.keySet().stream(), Stream.of("live"))
                .forEach(name -> api.post("runs/open-" + name + "@latest/resume", ""));
        Api.body(api.post("feeds/" + Stack.STILL_FEED + "/start?speed=86400", ""));
        await().atMost(Api.PATIENCE)
                .until(() -> Stream.of("posted-follow-ups", "posted-episodes")
                        .filter(name -> post(api, "open-" + name + "@latest"))
                        .toList()
                        .isEmpty());
        for (String name : SPECS.keySet()) {
            RunResult ended = api.succeeded(name + "@latest");
            RunResult resumed = api.succeeded("open-" + name + "@latest");

            assertThat(resumed.corpus()).as(name).isEqualTo(ended.corpus());
            assertThat(resumed.trials()).as(name).isEqualTo(ended.trials());
            assertThat(resumed.usage().tokens())
                    .as(name)
                    .isEqualTo(ended.usage().tokens());
            assertThat(api.export(resumed.run()))
                    .as(name)
                    .map(FormatOneBackup::said)
                    .isEqualTo(api.export(ended.run()).stream()
                            .map(FormatOneBackup::said)
                            .toList());
            assertThat(figures(name, resumed)).as(name).isNotEmpty().isEqualTo(figures(name, ended));
        }
        // The feed runs too fast for new forecasts, but those from before the backup count.
        TrialCounts live = api.succeeded("open-live@latest").trials();
        assertThat(live.ended()).isEqualTo(live.total());
        assertThat(live.ended() - live.error()).isGreaterThanOrEqualTo(LIVE_FORECASTS);
        assertThat(api.show("judged@approved").run())
                .isEqualTo(api.show("judged@latest").run());
        Api.body(api.post("feeds/" + Stack.STILL_FEED + "/stop", ""));
    }

    /**
     * All that both releases work out alike. That one's baselines drew anew under each variant, it took a constant graded
     * score for coin flips, and it counted no window without losses in a profit factor.
     */
    private static List<Object> figures(String name, RunResult run) {
        boolean redrawn = name.equals("embedded") || name.equals("remembered");
        return run.metrics().stream()
                .<Object>map(metric -> {
                    List<Object> what = List.of(
                            metric.subject(), metric.variant(), metric.metric(), metric.slice(), metric.errors());
                    if (redrawn && metric.subject().startsWith("baseline/")) {
                        return List.of(what, metric.n());
                    }
                    if (redrawn) {
                        return Arrays.asList(
                                what, metric.n(), metric.value(), metric.stderr(), metric.low(), metric.high());
                    }
                    if (name.equals("narrated") && Objects.equals(metric.stderr(), 0.0)) {
                        return Arrays.asList(what, metric.n(), metric.value(), metric.lift());
                    }
                    return metric.metric().equals("profit_factor") && metric.value() == null ? what : metric;
                })
                .toList();
    }

    private static List<Object> said(TrialExport trial) {
        return Arrays.asList(
                trial.item(),
                trial.variant(),
                trial.repeat(),
                trial.messages(),
                trial.reply(),
                trial.verdict(),
                trial.episode());
    }

    /** Answers the prompts that are open now, and gives whether more may come. */
    private static boolean post(Api api, String run) {
        PromptPage page = Json.read(Api.body(api.get("runs/" + run + "/prompts")), PromptPage.class);
        List<Map<String, Object>> replies = page.items().stream()
                .map(prompt -> Map.<String, Object>of(
                        "item",
                        prompt.item(),
                        "turn",
                        prompt.turn(),
                        "reply",
                        reply(prompt.messages().stream().map(Message::content).toList())))
                .toList();
        if (!replies.isEmpty()) {
            Api.body(api.post("runs/" + run + "/replies", "application/json", Json.write(replies)));
        }
        return page.state() != PromptPage.State.DONE;
    }

    private static String reply(List<String> prompt) {
        int draw = Math.floorMod(prompt.hashCode(), 4);
        return "{\"orders\": [], \"trade\": %s, \"confidence\": 0.%d, \"answer\": \"%s\"}"
                .formatted(draw < 2, 5 + draw, "ABCD".charAt(draw));
    }
}
