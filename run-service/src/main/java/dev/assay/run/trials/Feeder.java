package dev.assay.run.trials;

import dev.assay.contracts.run.Variant;
import dev.assay.platform.async.Job;
import dev.assay.platform.async.Jobs;
import dev.assay.platform.async.Loops;
import dev.assay.platform.async.Workers;
import dev.assay.platform.messaging.Faults;
import dev.assay.platform.storage.Tx;
import dev.assay.platform.window.Accounts;
import dev.assay.run.RunStore;
import dev.assay.run.corpora.Selection;
import dev.assay.suites.stage.History;
import dev.assay.suites.stage.Item;
import io.quarkus.runtime.Startup;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Begins the procedures that feed memories and stateful subjects, a few clusters ahead of the trials. */
@Startup
@Singleton
class Feeder {
    private static final Duration PERIOD = Duration.ofSeconds(2);

    private final RunStore store;
    private final Errands errands;
    private final Job job;

    Feeder(RunStore store, Errands errands, Jobs jobs) {
        this.store = store;
        this.errands = errands;
        this.job = jobs.every(PERIOD, "feeding memories", this::beginAll);
        errands.watchEndings(job::nudge);
    }

    void nudge() {
        job.nudge();
    }

    private Uni<Void> beginAll() {
        return store.transaction(tx -> tx.list("""
                        select plan from run.run r where not closed and state = 'RUNNING'
                          and exists (select from run.feeding where run = r.id and not begun)""", row -> row.json(0, RunPlan.class)))
                .chain(plans -> Loops.eachDespiteFailures(
                        plans,
                        plan -> Loops.each(
                                Feeding.Series.of(plan),
                                series -> RunFaults.transaction(store, plan.run(), tx -> begin(tx, plan, series)))));
    }

    /** The account is locked first, as by all else that changes a run's feedings and its models' lanes. */
    private Uni<Void> begin(Tx tx, RunPlan plan, Feeding.Series series) {
        return Accounts.hold(tx, plan.run())
                .chain(() -> Feeding.take(tx, plan.run(), series))
                .chain(taken -> Loops.each(taken, feeding -> {
                    tx.afterCommit(this::nudge);
                    return plan.items()
                            .readCluster(tx, feeding.cluster())
                            .chain(items -> feeding.subject().equals(Feeding.MEMORY)
                                    ? recall(tx, plan, feeding, items)
                                    : converse(tx, plan, feeding, items));
                }));
    }

    private Uni<Void> recall(Tx tx, RunPlan plan, Feeding feeding, List<Selection.Numbered> items) {
        Recalling errand = new Recalling(
                feeding,
                plan.spec(),
                items.stream().map(Selection.Numbered::ordinal).toList());
        return errands.start(
                tx,
                errand,
                () -> errand.begin(items.stream().map(Selection.Numbered::item).toList()));
    }

    private Uni<Void> converse(Tx tx, RunPlan plan, Feeding feeding, List<Selection.Numbered> items) {
        int subject = plan.place(feeding.subject());
        Variant variant = plan.spec().variant(feeding.variant());
        List<Trial> trials = items.stream()
                .map(item -> plan.trial(subject, plan.slot(item.ordinal(), variant, feeding.repeat()), item.item()))
                .toList();
        return TrialTable.reusable(tx, plan, trials.stream().mapToLong(Trial::position))
                .chain(reusable -> {
                    List<History> histories = new ArrayList<>();
                    return Workers.call(() -> IntStream.range(0, items.size())
                                    .mapToObj(at -> question(
                                            plan, trials.get(at), items.get(at).item(), reusable, histories))
                                    .toList())
                            .map(questions -> new Conversing(feeding, questions))
                            .chain(errand -> errands.start(
                                    tx,
                                    errand,
                                    () -> errand.begin(
                                            plan.subjects().get(subject).parameters(), histories)));
                });
    }

    /** Adds the item's history to those to be asked, unless the trial ends without a call. */
    private static Answered question(
            RunPlan plan, Trial trial, Item item, Map<Long, Answered> reusable, List<History> histories) {
        Answered earlier = reusable.get(trial.position());
        if (earlier != null) {
            return Answered.unsent(trial.withGold(earlier.trial().gold()), List.of())
                    .reusing(earlier);
        }
        return Faults.orElse(
                () -> {
                    Variant variant = plan.spec().variant(trial.variant());
                    Item posed = plan.stage().pose(item, variant);
                    History history = plan.stage().history(posed.context(), variant);
                    histories.add(history);
                    return Answered.unsent(
                            trial.posed(posed).asking(plan.stage().followUps(posed.context(), variant)),
                            history.question());
                },
                cause -> Answered.unsent(trial, List.of()).failed("the prompt could not be made: " + cause));
    }
}
