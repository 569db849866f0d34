package dev.assay.e2e.faults;

import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.core.type.TypeReference;
import dev.assay.contracts.Json;
import dev.assay.contracts.Page;
import dev.assay.contracts.run.RunState;
import dev.assay.contracts.run.RunSummary;
import dev.assay.e2e.pipeline.Api;
import dev.assay.e2e.provider.FakeModel;
import dev.assay.e2e.provider.Fault;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;

/** One run of each suite at a time, again and again. Each builds its corpus anew. */
final class Workload implements AutoCloseable {
    /** By suite, which is also the run's name and its model's. */
    static final Map<String, String> SPECS = Map.of(
            "convfinre", """
                    generate: {seed: 7, personas: 2}, subjects: [convfinre, baseline/momentum], limit: 8,
                    variants: [{name: default}, {name: blind, history: false}]""",
            "finperma", """
                    generate: {seed: 7, personas: 1, events: 3, narrator: finperma-narrator}, subjects: [finperma, baseline/last-mentioned],
                    variants: [{name: bm25}, {name: dense}], limit: 10, roles: {judge: finperma-judge, embedder: finperma-embedder}""",
            "mila", "generate: {seed: 7, personas: 4, days: 12}, limit: 20, subjects: [mila, baseline/persistence]",
            "bizfin", "generate: {seed: 7, items: 1}, subjects: [bizfin, baseline/constant], repeats: 2",
            "forecast", "generate: {seed: 7, steps: 3}, subjects: [forecast, baseline/last-close]",
            "portfolio", """
                    generate: {seed: 7, windows: 2, steps: 5}, subjects: [portfolio, baseline/momentum],
                    variants: [{name: default}, {name: free, costs: false}]""",
            "custom", """
                    generate: {dataset: numbers, scorer: judge}, subjects: [custom], roles: {judge: custom-judge},
                    parameters: {maxTokens: 20}, budget: {tokens: 100000}""");

    /** The runs whose submission was answered. Others may have been stored too. */
    final Set<String> acknowledged = ConcurrentHashMap.newKeySet();

    private final ScheduledExecutorService submitter = Executors.newSingleThreadScheduledExecutor();
    private final Api api;

    Workload(Api api) {
        this.api = api;
        api.importNumbers("numbers", 20);
    }

    /** Gets records onto the topics that plain runs don't use, so that each has some to be repeated. */
    void useOtherTopics(Models models) {
        Api.body(api.post("feeds/synthetic/start?speed=86400", ""));

        models.provider.model(Models.REFUSING).failsAlways(Fault.BAD_REQUEST);
        Api.body(api.post("schedules", """
                {name: failing, cron: '0 0 29 2 *', spec: {suite: custom, generate: {dataset: numbers}, limit: 1, subjects: [%s]}}""".formatted(Models.REFUSING)));
        Api.body(api.post("schedules/failing/ticks", ""));

        FakeModel held = models.provider.model(Models.HELD).holdAfter(0);
        String run = api.submit("""
                {name: dropped, suite: finperma, generate: {personas: 1, events: 3, narrator: %s}, subjects: [baseline/random]}""".formatted(Models.HELD));
        await().atMost(Api.PATIENCE).until(() -> held.counts().inFlight() > 0);
        List.of("pause", "resume", "cancel").forEach(command -> api.command(run, command, ""));
        held.release();
        await().atMost(Api.PATIENCE)
                .pollInterval(Duration.ofSeconds(1))
                .until(() -> api.delete("runs/" + run).statusCode() / 100 == 2);
    }

    void stopFeed() {
        Api.body(api.post("feeds/synthetic/stop", ""));
    }

    /** Submits each spec that has no run under way. */
    void submitRound() {
        Set<String> busy = unfinished().stream().map(RunSummary::name).collect(Collectors.toSet());
        SPECS.forEach((suite, rest) -> {
            if (!busy.contains(suite)) {
                acknowledged.add(api.submit("{name: %1$s, suite: %1$s, %2$s}".formatted(suite, rest)));
            }
        });
    }

    void keepSubmitting() {
        var unused = submitter.scheduleWithFixedDelay(
                () -> {
                    try {
                        submitRound();
                    } catch (IllegalStateException | AssertionError unavailable) {
                        // As a user would, it tries again. A run that was stored all the same is listed, and checked.
                    }
                },
                0,
                1,
                TimeUnit.SECONDS);
    }

    /** Those that go on by themselves, so not the paused ones. */
    List<RunSummary> unfinished() {
        return list("open=true").stream()
                .filter(run -> !run.state().hasEnded() && run.state() != RunState.PAUSED)
                .toList();
    }

    List<RunSummary> all() {
        return list("open=false");
    }

    /** Returns when the last submission has had its answer. */
    @Override
    public void close() {
        submitter.shutdown();
        await().atMost(Api.PATIENCE.multipliedBy(2)).until(submitter::isTerminated);
    }

    private List<RunSummary> list(String query) {
        List<RunSummary> runs = new ArrayList<>();
        String after = Long.toString(Long.MAX_VALUE);
        while (after != null) {
            Page<RunSummary> page =
                    Json.read(Api.body(api.get("runs?" + query + "&after=" + after)), new TypeReference<>() {});
            page.items().stream().filter(run -> SPECS.containsKey(run.name())).forEach(runs::add);
            after = page.next();
        }
        return runs;
    }
}
