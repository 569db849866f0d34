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
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One run of each suite and of each kind at a time, again and again. Each builds its corpus anew. */
final class Workload implements AutoCloseable {
    static final String JUDGED = "judged";
    static final String MEMORY = "memory";
    static final String STATEFUL = "stateful";
    static final String EXTERNAL = "external";
    static final String LIVE = "live";

    /** By suite, which is also the run's name and its model's. */
    private static final Map<String, String> SUITES = Map.of(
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

    private static final String ONE_INVESTOR = "suite: finperma, generate: {seed: 7, personas: 1, events: 3}, ";
    private static final String FORECAST = "suite: forecast, subjects: [live], ";

    /** By the run's name, which is also its subject's. */
    private static final Map<String, String> KINDS = Map.of(
            JUDGED, """
                    suite: custom, generate: {dataset: numbers, scorer: judge}, limit: 6,
                    subjects: [judged, baseline/oracle], roles: {judge: %s}""".formatted(Models.JUDGE),
            MEMORY,
                    ONE_INVESTOR
                            + "subjects: [memory], variants: [{name: served, memory: %s}]"
                                    .formatted(Models.MEMORY_SERVER),
            STATEFUL, ONE_INVESTOR + "subjects: [stateful]",
            EXTERNAL, "suite: portfolio, generate: {seed: 7, windows: 2, steps: 4}, subjects: [external/desk]",
            LIVE, FORECAST + Replay.LIVE);

    static final Set<String> NAMES =
            Stream.concat(SUITES.keySet().stream(), KINDS.keySet().stream()).collect(Collectors.toUnmodifiableSet());

    /** The runs whose submission was answered. Others may have been stored too. */
    final Set<String> acknowledged = ConcurrentHashMap.newKeySet();

    final ExternalSubject external;

    private final ScheduledExecutorService submitter = Executors.newSingleThreadScheduledExecutor();

    /** The external subject and the replay go on serving the last runs when no more are submitted. */
    private final ScheduledExecutorService attendants = Executors.newScheduledThreadPool(2);

    private final Api api;
    private final Replay replay;

    private interface Step {
        void take() throws SQLException;
    }

    Workload(Api api, Witness witness) {
        this.api = api;
        external = new ExternalSubject(api);
        replay = new Replay(api, witness);
        api.importNumbers("numbers", 20);
        replay.importPrices();
        repeat(attendants, () -> external.serve(open(EXTERNAL)));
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

    void submitClean() {
        NAMES.forEach(name -> submit(name, name.equals(LIVE) ? FORECAST + Replay.WITHOUT_A_FEED : spec(name)));
    }

    /** Submits each spec whenever it has no run under way. */
    void keepSubmitting() {
        repeat(submitter, () -> {
            Set<String> idle = new TreeSet<>(NAMES);
            unfinished().forEach(run -> idle.remove(run.name()));
            boolean live = idle.remove(LIVE);
            idle.forEach(name -> submit(name, spec(name)));
            if (live && replay.rewind()) {
                submit(LIVE, spec(LIVE));
            }
        });
        repeat(attendants, () -> {
            for (String run : open(LIVE)) {
                replay.playOnceAnswered(run);
            }
        });
    }

    /** Returns when the last submission has had its answer. */
    void stopSubmitting() {
        stop(submitter);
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

    @Override
    public void close() {
        stop(submitter);
        stop(attendants);
    }

    private void submit(String name, String rest) {
        acknowledged.add(api.submit("{name: %s, %s}".formatted(name, rest)));
    }

    private static String spec(String name) {
        return KINDS.containsKey(name) ? KINDS.get(name) : "suite: " + name + ", " + SUITES.get(name);
    }

    private List<String> open(String name) {
        return unfinished().stream()
                .filter(run -> run.name().equals(name))
                .map(RunSummary::run)
                .toList();
    }

    private static void repeat(ScheduledExecutorService executor, Step step) {
        var unused = executor.scheduleWithFixedDelay(
                () -> {
                    try {
                        step.take();
                    } catch (IllegalStateException | AssertionError | SQLException unavailable) {
                        // As a user would, it tries again. A run that was stored all the same is listed, and checked.
                    }
                },
                0,
                1,
                TimeUnit.SECONDS);
    }

    private static void stop(ScheduledExecutorService executor) {
        executor.shutdown();
        await().atMost(Api.PATIENCE.multipliedBy(2)).until(executor::isTerminated);
    }

    private List<RunSummary> list(String query) {
        List<RunSummary> runs = new ArrayList<>();
        String after = Long.toString(Long.MAX_VALUE);
        while (after != null) {
            Page<RunSummary> page =
                    Json.read(Api.body(api.get("runs?" + query + "&after=" + after)), new TypeReference<>() {});
            page.items().stream().filter(run -> NAMES.contains(run.name())).forEach(runs::add);
            after = page.next();
        }
        return runs;
    }
}
