package dev.assay.run.status;

import dev.assay.contracts.Service;
import dev.assay.contracts.status.Heartbeat;
import dev.assay.contracts.status.Status;
import dev.assay.platform.async.Jobs;
import dev.assay.platform.async.Workers;
import dev.assay.platform.storage.Tx;
import dev.assay.run.RunStore;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;
import io.quarkus.runtime.Startup;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/** The status of the whole installation, on request and as gauges. A stage that is down could export none of its own. */
@Startup
@Singleton
class Overview {
    private static final Duration PERIOD = Duration.ofSeconds(15);

    private final RunStore store;
    private final Broker broker;
    private final MeterRegistry meters;
    private final Map<List<Object>, AtomicLong> gauges = new ConcurrentHashMap<>();

    Overview(RunStore store, Broker broker, MeterRegistry meters, Jobs jobs) {
        this.store = store;
        this.broker = broker;
        this.meters = meters;
        jobs.every(PERIOD, "measuring the stages", this::status);
    }

    Uni<Status> status() {
        return Workers.call(this::stages)
                .chain(stages -> store.transaction(tx -> openRuns(tx)
                        .chain(runs -> DeadLetters.waiting(tx)
                                .map(letters -> new Status(
                                        stages.stream().allMatch(stage -> stage.health() == Status.Health.UP),
                                        stages,
                                        runs,
                                        letters)))))
                .invoke(this::export);
    }

    private List<Status.Stage> stages() {
        Map<Service, Map<String, Long>> backlogs = broker.backlogs();
        List<Heartbeat> beats = broker.recentHeartbeats();
        return Arrays.stream(Service.values())
                .map(service -> Status.Stage.of(service, beats, backlogs.getOrDefault(service, Map.of())))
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
        set("assay.dead.letters.waiting", Tags.empty(), status.deadLetters());
    }

    private void set(String name, Tags tags, long value) {
        gauges.computeIfAbsent(List.of(name, tags), unused -> meters.gauge(name, tags, new AtomicLong(value)))
                .set(value);
    }
}
