package dev.assay.run.status;

import dev.assay.contracts.Service;
import dev.assay.contracts.status.Disk;
import dev.assay.contracts.status.Status;
import dev.assay.platform.async.Job;
import dev.assay.platform.async.Jobs;
import dev.assay.platform.async.Workers;
import dev.assay.platform.records.Heartbeat;
import dev.assay.platform.storage.Tx;
import dev.assay.platform.telemetry.Causes;
import dev.assay.run.RunStore;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;
import io.quarkus.runtime.Startup;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.Stream;

/** The status of the whole installation, on request and as gauges. A stage that is down could export none of its own. */
@Startup
@Singleton
public class Overview {
    private static final Duration PERIOD = Duration.ofSeconds(15);

    /** Shorter than the Kafka client's own, whose time-outs are worded for programmers. */
    private static final Duration PATIENCE = Duration.ofSeconds(9);

    private static final String WITH_LETTERS = """
            select id from run.run r where not closed and exists (
              select from run.dead_letter where letter is not null and position(convert_to(r.id, 'UTF8') in value) > 0)""";

    private final RunStore store;
    private final Broker broker;
    private final MeterRegistry meters;
    private final Map<List<Object>, AtomicLong> gauges = new ConcurrentHashMap<>();
    private final Job job;
    private volatile Hindrances history = Hindrances.NONE;

    /** @param withLetters the open runs that a dead letter names */
    private record Stored(Map<String, Long> runs, long letters, Set<String> withLetters) {
        static final Stored NONE = new Stored(Map.of(), 0, Set.of());
    }

    Overview(RunStore store, Broker broker, MeterRegistry meters, Jobs jobs) {
        this.store = store;
        this.broker = broker;
        this.meters = meters;
        this.job = jobs.every(
                PERIOD,
                "measuring the stages",
                () -> history.isStale(Instant.now())
                        ? status()
                        : Uni.createFrom().voidItem());
    }

    /** It answers whichever servers are down, since that is when it is needed. */
    Uni<Status> status() {
        List<String> outages = new CopyOnWriteArrayList<>();
        return Uni.combine()
                .all()
                .unis(
                        ask("Kafka", Workers.call(this::stages), List.<Status.Stage>of(), outages),
                        ask("PostgreSQL", store.transaction(Overview::stored), Stored.NONE, outages))
                .with((stages, stored) -> {
                    List<String> all = Stream.concat(
                                    Disk.own().flatMap(Disk::trouble).stream(),
                                    outages.stream().sorted())
                            .toList();
                    Status status = Status.of(stages, stored.runs(), stored.letters(), all);
                    remember(status, stored.withLetters());
                    return status;
                })
                .invoke(this::export);
    }

    /** Why a run that needs these services may stand still. It waits for no server. */
    public List<String> hindrances(String run, Set<Service> needed) {
        Hindrances known = history;
        if (known.isStale(Instant.now())) {
            job.nudge();
        }
        return Stream.concat(Disk.own().flatMap(Disk::trouble).stream(), known.of(run, needed).stream())
                .distinct()
                .toList();
    }

    private synchronized void remember(Status status, Set<String> withLetters) {
        history = history.then(status, withLetters, Instant.now());
    }

    private static <T> Uni<T> ask(String server, Uni<T> question, T unknown, List<String> outages) {
        Function<String, T> down = cause -> {
            outages.add(server + " is down or failing: " + cause);
            return unknown;
        };
        return Workers.uncancellable(question.onFailure().recoverWithItem(failure -> down.apply(Causes.plain(failure))))
                .ifNoItem()
                .after(PATIENCE)
                .recoverWithItem(() -> down.apply("no answer within " + PATIENCE.toSeconds() + " s"));
    }

    private static Uni<Stored> stored(Tx tx) {
        return openRuns(tx)
                .chain(runs -> DeadLetters.waiting(tx)
                        .chain(letters -> tx.list(WITH_LETTERS, row -> row.text(0))
                                .map(ids -> new Stored(runs, letters, Set.copyOf(ids)))));
    }

    private List<Status.Stage> stages() {
        Map<Service, Map<String, Long>> backlogs = broker.backlogs();
        List<Heartbeat> beats = broker.recentHeartbeats();
        return Arrays.stream(Service.values())
                .map(service -> Heartbeat.stage(service, beats, backlogs.getOrDefault(service, Map.of())))
                .toList();
    }

    private static Uni<Map<String, Long>> openRuns(Tx tx) {
        return tx.counts("""
                select lower(state), count(id) from unnest('{BUILDING,RUNNING,PAUSED}'::text[]) state
                left join (select id, state from run.run where not closed) open using (state) group by state""").map(TreeMap::new);
    }

    private void export(Status status) {
        for (Status.Stage stage : status.stages()) {
            Tags tags = Tags.of("stage", stage.name());
            set("assay.stage.replicas", tags, stage.replicas());
            stage.backlog().forEach((topic, records) -> set("assay.stage.backlog", tags.and("topic", topic), records));
        }
        status.runs().forEach((state, runs) -> set("assay.runs", Tags.of("state", state), runs));
        if (!status.runs().isEmpty()) {
            set("assay.dead.letters.waiting", Tags.empty(), status.deadLetters());
        }
    }

    private void set(String name, Tags tags, long value) {
        gauges.computeIfAbsent(List.of(name, tags), unused -> meters.gauge(name, tags, new AtomicLong(value)))
                .set(value);
    }
}
