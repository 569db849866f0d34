package dev.assay.run.trials;

import dev.assay.platform.async.Job;
import dev.assay.platform.async.Jobs;
import dev.assay.platform.async.Loops;
import dev.assay.platform.storage.Tx;
import dev.assay.run.RunStore;
import io.quarkus.runtime.Startup;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;

/** Begins episodes: on past data enough to fill a window, and in a live run all, since each waits for its own time. */
@Startup
@Singleton
class Opener {
    private static final Duration PERIOD = Duration.ofSeconds(2);
    private static final long MOST_OPEN = 64;

    /** Bounds one transaction, in which a baseline plays each episode to its end. */
    private static final long BATCH = 8;

    private static final long LIVE_BATCH = 200;

    private final RunStore store;
    private final Errands errands;
    private final Job job;

    private record Due(RunPlan plan, int place) {}

    Opener(RunStore store, Errands errands, Jobs jobs) {
        this.store = store;
        this.errands = errands;
        this.job = jobs.every(PERIOD, "beginning episodes", this::beginAll);
        errands.watchEndings(job::nudge);
    }

    void nudge() {
        job.nudge();
    }

    private Uni<Void> beginAll() {
        return store.transaction(tx -> tx.list("""
                        select r.plan, l.place from run.run r join run.lane l on l.run = r.id
                        where not r.closed and r.state = 'RUNNING' and l.episodic and l.next < l.total
                        order by r.number, l.place""", row -> new Due(row.json(0, RunPlan.class), row.integer(1))))
                .chain(lanes -> Loops.eachDespiteFailures(
                        lanes,
                        due -> RunFaults.transaction(
                                store,
                                due.plan().run(),
                                tx -> Lane.lock(
                                                tx,
                                                due.plan().run(),
                                                due.plan()
                                                        .subjects()
                                                        .get(due.place())
                                                        .name())
                                        .chain(lane -> begin(tx, due.plan(), lane)))));
    }

    private Uni<Void> begin(Tx tx, RunPlan plan, Lane lane) {
        long first = lane.next;
        long end = Math.min(
                lane.total,
                plan.spec().live() != null ? first + LIVE_BATCH : Math.min(first + BATCH, lane.answered + MOST_OPEN));
        if (end <= first) {
            return Uni.createFrom().voidItem();
        }
        lane.next = end;
        tx.afterCommit(this::nudge);
        return tx.session()
                .update(lane)
                .chain(() -> Stretch.read(tx, plan, first, end))
                .chain(stretch -> TrialTable.reusable(
                                tx, plan, LongStream.range(first, end).map(slot -> plan.position(lane.place, slot)))
                        .chain(reusable -> Loops.each(
                                LongStream.range(first, end).boxed().toList(),
                                slot -> begin(
                                        tx,
                                        plan,
                                        lane.place,
                                        plan.trial(lane.place, slot, stretch.item(slot)),
                                        reusable))));
    }

    private Uni<Void> begin(Tx tx, RunPlan plan, int place, Trial trial, Map<Long, Answered> reusable) {
        Participant subject = plan.subjects().get(place);
        Answered earlier = reusable.get(trial.position());
        if (earlier != null) {
            return errands.record(
                    tx,
                    plan.run(),
                    subject.name(),
                    List.of(Answered.unsent(trial.withGold(earlier.trial().gold()), List.of())
                            .reusing(earlier)));
        }
        Playing playing = new Playing(plan.run(), plan.spec(), subject, trial, 0);
        return errands.start(tx, playing, playing::begin);
    }
}
