package dev.assay.run.trials;

import dev.assay.contracts.Json;
import dev.assay.contracts.run.Subject;
import dev.assay.platform.async.Job;
import dev.assay.platform.async.Jobs;
import dev.assay.platform.async.Loops;
import dev.assay.platform.async.Workers;
import dev.assay.platform.storage.Tx;
import dev.assay.run.RunStore;
import io.quarkus.runtime.Startup;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;

/**
 * Stands in for the gateway where a subject is external: it stores each trial's prompt, and takes the trial on when its
 * reply has been posted. From there on it is a model's trial, with the same judge and scorer.
 */
@Startup
@Singleton
public class ExternalTrials {
    private static final Duration PERIOD = Duration.ofSeconds(2);
    private static final long BATCH = 250;

    /** A turn holds its whole episode. */
    private static final long EPISODE_BATCH = 16;

    private static final String TO_MAKE = "(r.state = 'RUNNING' and not l.episodic and l.next < " + Lane.READY + ")";

    private static final String DUE = """
            select l.run, l.model from run.run r join run.lane l on l.run = r.id
            where not r.closed and starts_with(l.model, $1) and (%s
              or exists (select from run.prompt where run = l.run and subject = l.model and result is not null)
              or (l.sealed and r.state <> 'CANCELLED'
                and exists (select from run.prompt where run = l.run and subject = l.model and course is not null)))
            order by r.number, l.place""".formatted(TO_MAKE);

    private final RunStore store;
    private final Errands errands;
    private final Job job;

    private record Standing(long ready, boolean sealed) {}

    ExternalTrials(RunStore store, Errands errands, Jobs jobs) {
        this.store = store;
        this.errands = errands;
        this.job = jobs.every(PERIOD, "moving external subjects' trials on", this::moveAll);
    }

    public void nudge() {
        job.nudge();
    }

    private Uni<Void> moveAll() {
        return store.transaction(
                        tx -> tx.list(DUE, row -> Map.entry(row.text(0), row.text(1)), Subject.EXTERNAL_PREFIX))
                .chain(lanes -> Loops.eachDespiteFailures(
                        lanes,
                        due -> RunFaults.transaction(
                                store, due.getKey(), tx -> move(tx, due.getKey(), due.getValue()))));
    }

    private Uni<Void> move(Tx tx, String run, String subject) {
        tx.afterCommit(this::nudge);
        return RunPlan.load(tx, run)
                .chain(plan -> Lane.lock(tx, run, subject)
                        .chain(lane -> standing(tx, lane)
                                .chain(standing -> lane.next < standing.ready()
                                        ? make(tx, plan, lane, standing.ready())
                                        : take(tx, plan, lane, standing.sealed()))));
    }

    private static Uni<Standing> standing(Tx tx, Lane lane) {
        return tx.one(
                "select case when " + TO_MAKE + " then " + Lane.READY
                        + " else 0 end, l.sealed and r.state <> 'CANCELLED'"
                        + " from run.lane l join run.run r on r.id = l.run where l.id = $1",
                row -> new Standing(row.number(0), row.flag(1)),
                lane.id);
    }

    private Uni<Void> make(Tx tx, RunPlan plan, Lane lane, long ready) {
        tx.afterCommit(errands::tellOfTrials);
        long first = lane.next;
        lane.next = Math.min(ready, first + BATCH);
        return TrialTable.reusable(
                        tx, plan, LongStream.range(first, lane.next).map(slot -> plan.position(lane.place, slot)))
                .chain(reusable -> Stretch.read(tx, plan, first, lane.next)
                        .chain(stretch -> Workers.call(() -> LongStream.range(first, lane.next)
                                .mapToObj(slot -> stretch.present(lane.place, slot))
                                .map(presented -> Optional.ofNullable(
                                                reusable.get(presented.trial().position()))
                                        .map(presented::reusing)
                                        .orElse(presented))
                                .toList())))
                .chain(trials -> PromptTable.add(
                                tx,
                                plan.run(),
                                lane.model().orElseThrow(),
                                trials.stream().map(ExternalTrials::firstTurn).toList())
                        .chain(() -> errands.end(
                                tx,
                                plan,
                                lane,
                                trials.stream()
                                        .filter(trial -> !trial.awaitsReply())
                                        .toList())));
    }

    private static PromptTable.Entry firstTurn(Answered trial) {
        return new PromptTable.Entry(
                new Asking.Question(Answered.unsent(trial.trial(), trial.messages()), List.of()),
                trial.awaitsReply() ? trial.messages() : null);
    }

    private Uni<Void> take(Tx tx, RunPlan plan, Lane lane, boolean sealed) {
        return PromptTable.take(
                        tx, plan.run(), lane.model().orElseThrow(), sealed, lane.episodic ? EPISODE_BATCH : BATCH)
                .chain(taken -> lane.episodic ? play(tx, lane, taken) : answer(tx, plan, lane, taken));
    }

    private Uni<Void> answer(Tx tx, RunPlan plan, Lane lane, List<PromptTable.Taken> taken) {
        List<Answered> ended = new ArrayList<>();
        List<PromptTable.Entry> further = new ArrayList<>();
        for (PromptTable.Taken each : taken) {
            Asking.Question next = ((Asking.Question) each.asking()).with(each.result());
            next.ended().ifPresentOrElse(ended::add, () -> further.add(new PromptTable.Entry(next, next.messages())));
        }
        return PromptTable.add(tx, plan.run(), lane.model().orElseThrow(), further)
                .chain(() -> errands.end(tx, plan, lane, ended));
    }

    /** The lane is stored first, because an episode that ends reads it anew. */
    private Uni<Void> play(Tx tx, Lane lane, List<PromptTable.Taken> taken) {
        Playing.book(lane, taken.stream().map(PromptTable.Taken::result).toList());
        return tx.session()
                .update(lane)
                .chain(() -> Loops.each(taken, each -> {
                    Asking.Move move = (Asking.Move) each.asking();
                    return errands.start(
                            tx,
                            move.playing(),
                            () -> move.playing().advance(Json.tree(move.progress()), List.of(each.result())));
                }));
    }
}
