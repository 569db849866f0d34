package dev.assay.run.trials;

import dev.assay.contracts.Ids;
import dev.assay.contracts.inference.Reply;
import dev.assay.contracts.run.Variant;
import dev.assay.platform.async.Job;
import dev.assay.platform.async.Jobs;
import dev.assay.platform.async.Loops;
import dev.assay.platform.async.Workers;
import dev.assay.platform.messaging.Faults;
import dev.assay.platform.storage.Tx;
import dev.assay.run.RunStore;
import dev.assay.suites.stage.Baseline;
import dev.assay.suites.stage.Item;
import io.quarkus.runtime.Startup;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;

/**
 * Answers the trials that need no gateway: those of baselines, and those of a run that rescores. They are instant,
 * so they are paced: a named baseline stays
 * close to what has been scored, and an added one close to the named subjects. Neither floods the answers.
 */
@Startup
@Singleton
public class Baselines {
    private static final Duration PERIOD = Duration.ofSeconds(2);
    private static final int BATCH = 250;
    private static final long MOST_UNSCORED = 2000;
    private static final String DUE = """
            from run.lane l join run.run r on r.id = l.run
            where not r.closed and r.state = 'RUNNING' and l.model is null and not l.episodic and l.next < %s
              and case when l.named
                then l.answered < $1 + coalesce(
                  (select scored + invalid + error from run.tally t where t.run = l.run and l.id = t.run || '/' || t.subject), 0)
                else l.next <= (select max(next) from run.lane where run = l.run and named) end
            """.formatted(Lane.READY);

    private final RunStore store;
    private final Errands errands;
    private final Job job;

    Baselines(RunStore store, Errands errands, Jobs jobs) {
        this.store = store;
        this.errands = errands;
        this.job = jobs.every(PERIOD, "answering baselines", this::answerAll);
        errands.watchEndings(job::nudge);
        errands.watchTrials(job::nudge);
    }

    public void nudge() {
        job.nudge();
    }

    private Uni<Void> answerAll() {
        return store.transaction(tx -> tx.list("select distinct l.run " + DUE, row -> row.text(0), MOST_UNSCORED))
                .chain(runs -> Loops.eachDespiteFailures(
                        runs, run -> RunFaults.transaction(store, run, tx -> answer(tx, run))));
    }

    private Uni<Void> answer(Tx tx, String run) {
        // Lanes mostly move in step, so they can share what was read.
        Map<List<Long>, Uni<Stretch>> read = new HashMap<>();
        return RunPlan.load(tx, run)
                .chain(plan -> tx.list(
                                "select l.id, " + Lane.READY + " " + DUE + "and l.run = $2 for update of l skip locked",
                                row -> Map.entry(row.text(0), row.number(1)),
                                MOST_UNSCORED,
                                run)
                        .chain(lanes -> Loops.each(
                                lanes,
                                due -> tx.session()
                                        .get(Lane.class, due.getKey())
                                        .chain(lane -> answer(tx, plan, lane, due.getValue(), read)))));
    }

    private Uni<Void> answer(Tx tx, RunPlan plan, Lane lane, long ready, Map<List<Long>, Uni<Stretch>> read) {
        long first = lane.next;
        lane.next = Math.min(ready, first + BATCH);
        tx.afterCommit(this::nudge);
        return read.computeIfAbsent(
                        List.of(first, lane.next),
                        unused -> Stretch.read(tx, plan, first, lane.next)
                                .memoize()
                                .indefinitely())
                .chain(stretch -> plan.rescores() && lane.named
                        ? StoredReplies.of(tx, stretch, lane, first)
                        : Workers.call(() -> LongStream.range(first, lane.next)
                                .mapToObj(slot -> answer(stretch, lane, slot))
                                .toList()))
                .chain(answers -> errands.end(tx, plan, lane, answers));
    }

    private static Answered answer(Stretch stretch, Lane lane, long slot) {
        RunPlan plan = stretch.plan();
        Item item = stretch.item(slot);
        Variant variant = plan.variant(slot);
        // A named baseline's export shows what a model would have been sent.
        Answered trial = lane.named ? stretch.present(lane.place, slot) : stretch.open(lane.place, slot);
        if (!trial.awaitsReply()) {
            return trial;
        }
        return Faults.orElse(
                () -> {
                    Baseline baseline = plan.stage()
                            .baseline(plan.subjects().get(lane.place).name())
                            .orElseThrow();
                    long seed =
                            Ids.seed(item.id(), variant.name(), trial.trial().repeat());
                    Item posed = plan.stage().pose(item, variant);
                    String text = baseline instanceof Baseline.Trivial trivial
                            ? trivial.rule().reply(posed.context(), variant, seed)
                            : baseline instanceof Baseline.Recorded recorded
                                    ? recorded.rule().apply(posed.context())
                                    : ((Baseline.Oracle) baseline).rule().apply(posed);
                    return Answered.unsent(trial.trial().posed(posed), trial.messages())
                            .followedUp()
                            .replied(Reply.ofRule(text));
                },
                cause -> trial.failed("the baseline failed: " + cause));
    }
}
