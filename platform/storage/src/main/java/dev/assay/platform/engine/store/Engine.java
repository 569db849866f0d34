package dev.assay.platform.engine.store;

import dev.assay.contracts.Topic;
import dev.assay.contracts.inference.InferenceResult;
import dev.assay.contracts.inference.ModelInfo;
import dev.assay.platform.async.Job;
import dev.assay.platform.async.Jobs;
import dev.assay.platform.async.Loops;
import dev.assay.platform.async.Workers;
import dev.assay.platform.engine.CallId;
import dev.assay.platform.engine.LaneId;
import dev.assay.platform.engine.Turn;
import dev.assay.platform.engine.Windows;
import dev.assay.platform.engine.Work;
import dev.assay.platform.messaging.Event;
import dev.assay.platform.messaging.Faults;
import dev.assay.platform.messaging.Publisher;
import dev.assay.platform.records.Caller;
import dev.assay.platform.storage.Columns;
import dev.assay.platform.storage.Store;
import dev.assay.platform.storage.Tx;
import io.smallrye.mutiny.Uni;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jboss.logging.Logger;

/**
 * Gives a service's lanes their turns: when results arrive, when it is nudged, and on a timer, which alone is enough.
 * Each turn is a transaction of its own.
 */
public final class Engine {
    private static final Logger LOG = Logger.getLogger(Engine.class);
    private static final String LANE = "lane";
    private static final Duration PERIOD = Duration.ofSeconds(2);

    /** So that a lane with much to do holds up few others, and the pool keeps connections for the rest. */
    private static final int TURNS_AT_ONCE = 3;

    /** What a service supplies. */
    public interface Host {
        /** The lanes that may have something to do, though no result has come for them. */
        Uni<List<LaneId>> openLanes(Tx tx);

        /** On a worker, with the lane locked: loads its work, hands that to {@link #run}, and stores what came of it. */
        void turn(Tx tx, LaneId lane, Turn.Input input);

        /** Is told of a fault that the lane's turns keep meeting. */
        default Uni<Void> onFault(LaneId lane, Throwable fault) {
            return Uni.createFrom().voidItem();
        }
    }

    private final Store store;
    private final Publisher publisher;
    private final Caller caller;
    private final Host host;
    private final Windows windows = new Windows(System::nanoTime);
    private final Set<LaneId> nudged = ConcurrentHashMap.newKeySet();
    private final Job job;

    public Engine(Store store, Publisher publisher, Jobs jobs, Caller caller, Host host) {
        this.store = store;
        this.publisher = publisher;
        this.caller = caller;
        this.host = host;
        this.job = jobs.every(PERIOD, "moving the lanes of " + caller + " on", this::turnNudged);
        jobs.every(
                PERIOD,
                "finding the open lanes of " + caller,
                () -> store.transaction(host::openLanes).invoke(this::nudge));
    }

    /** Must come before any work for these models. It records their concurrency and price as they are now. */
    public Uni<Void> open(Collection<ModelInfo> models) {
        return store.transaction(
                tx -> tx.execute("""
                insert into {schema}.model as old select * from unnest($1::text[], $2::text[]) order by 1
                on conflict (name) do update set info = excluded.info where old.info <> excluded.info""", Columns.texts(models, ModelInfo::name), Columns.jsons(models, model -> model)));
    }

    public void nudge(Collection<LaneId> lanes) {
        nudged.addAll(lanes);
        if (!lanes.isEmpty()) {
            job.nudge();
        }
    }

    /** A fault in beginning tasks must not cost results that are paid for, so they are then stored without that. */
    public Uni<Void> accept(List<InferenceResult> results) {
        Map<LaneId, List<InferenceResult>> byLane = new HashMap<>();
        results.forEach(result -> CallId.parse(result.id())
                .ifPresent(id -> byLane.computeIfAbsent(id.lane(), unused -> new ArrayList<>())
                        .add(result)));
        return Loops.sideBySide(
                TURNS_AT_ONCE,
                byLane.entrySet(),
                lane -> turn(lane.getKey(), new Turn.Input(lane.getValue(), null, true))
                        .onFailure(Faults::isInData)
                        .recoverWithUni(() -> turn(lane.getKey(), new Turn.Input(lane.getValue(), null, false))));
    }

    /** Waits for the lane's lock. */
    public static Uni<Void> lock(Tx tx, LaneId lane) {
        return tx.lock(LANE, lane.owner(), lane.place());
    }

    /** On a worker, with the lane locked. Requests skip the outbox, since their pages are the durable copy. */
    public <C, O> Turn.Output run(Tx tx, LaneId lane, Work<C, O> work, Turn.Input input) {
        Turn.Output output = Turn.take(caller, lane, new SqlLaneStore(tx, lane), windows, work, input);
        List<Event> requests = output.requests().stream()
                .map(request -> Event.of(Topic.INFERENCE_REQUESTS, request.id(), request))
                .toList();
        tx.afterCommit(() -> {
            publisher
                    .send(requests)
                    .subscribe()
                    .with(sent -> {}, failure -> LOG.debug("requests wait to be sent again", failure));
            nudge(output.more() || nudged.contains(lane) ? List.of(lane) : List.of());
        });
        return output;
    }

    /** For a turn that a timer asks for, and would ask for again and again if it met a fault. */
    public Uni<Void> guarded(LaneId lane, Uni<Void> turn) {
        return Faults.confirmed(turn).onFailure(Faults::isInData).call(fault -> host.onFault(lane, fault));
    }

    private Uni<Void> turn(LaneId lane, Turn.Input input) {
        return store.transaction(tx -> lock(tx, lane).chain(() -> Workers.run(() -> host.turn(tx, lane, input))));
    }

    /** A lane that is locked is having a turn already, and gets this one afterwards. */
    private Uni<Void> turnNudged() {
        List<LaneId> lanes = List.copyOf(nudged);
        lanes.forEach(nudged::remove);
        return Loops.sideBySide(
                TURNS_AT_ONCE,
                lanes,
                lane -> guarded(
                        lane,
                        store.transaction(tx -> tx.tryLock(LANE, lane.owner(), lane.place())
                                .chain(ours -> ours
                                        ? Workers.run(() -> host.turn(tx, lane, Turn.Input.NOTHING))
                                        : Uni.createFrom()
                                                .item(nudged.add(lane))
                                                .replaceWithVoid()))));
    }
}
