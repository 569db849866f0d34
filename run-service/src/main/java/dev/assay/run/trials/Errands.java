package dev.assay.run.trials;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Caller;
import dev.assay.contracts.inference.InferenceResult;
import dev.assay.contracts.inference.Step;
import dev.assay.platform.async.Jobs;
import dev.assay.platform.async.Loops;
import dev.assay.platform.async.Workers;
import dev.assay.platform.messaging.Faults;
import dev.assay.platform.messaging.Publisher;
import dev.assay.platform.procedure.Host;
import dev.assay.platform.procedure.Procedures;
import dev.assay.platform.storage.Tx;
import dev.assay.platform.window.JoinedWork;
import dev.assay.platform.window.Window;
import dev.assay.platform.window.Work;
import dev.assay.run.RunStore;
import io.quarkus.runtime.Startup;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Hosts the procedures of runs: judges, memories, stateful subjects and episodes. They share the window and the account of the
 * single-call trials, so one budget, pause and cancel holds for all of a run's calls.
 */
@Startup
@Singleton
class Errands implements Host<Errand.Ending> {
    private final Procedures<Errand.Ending> procedures;
    private final List<Runnable> endingWatchers = new CopyOnWriteArrayList<>();
    private final List<Runnable> trialWatchers = new CopyOnWriteArrayList<>();

    Errands(RunStore store, Publisher publisher, Jobs jobs) {
        Work trials = new ModelTrials(this);
        this.procedures =
                new Procedures<>(store, publisher, jobs, Caller.RUN, this, rounds -> new JoinedWork(rounds, trials));
    }

    Window window() {
        return procedures.window();
    }

    /** Is told, in this replica, when a procedure has ended. */
    void watchEndings(Runnable watcher) {
        endingWatchers.add(watcher);
    }

    /** Is told, in this replica, when a model's lane has moved on. */
    void watchTrials(Runnable watcher) {
        trialWatchers.add(watcher);
    }

    void tellOfTrials() {
        trialWatchers.forEach(Runnable::run);
    }

    Uni<Void> start(Tx tx, Errand errand, Supplier<Step<Errand.Ending>> first) {
        return Workers.call(() -> guarded(errand, first)).chain(step -> start(tx, errand, step));
    }

    /** Sends answers to be scored, by way of their follow-ups and the judge. Their lane must be locked. */
    Uni<Void> end(Tx tx, RunPlan plan, Lane lane, List<Answered> answers) {
        Map<Boolean, List<Answered>> unfinished =
                answers.stream().collect(Collectors.partitioningBy(FollowingUp::isNeeded));
        return judge(tx, plan, lane, Objects.requireNonNull(unfinished.get(false)))
                .chain(() -> Loops.each(Objects.requireNonNull(unfinished.get(true)), answered -> {
                    FollowingUp errand = new FollowingUp(
                            plan.run(),
                            plan.subjects().get(lane.place),
                            answered,
                            answered.trial().sample(plan.spec()));
                    return start(tx, errand, errand::begin);
                }));
    }

    Uni<Void> end(Tx tx, String run, String subject, Answered answered) {
        return RunPlan.load(tx, run)
                .chain(plan -> Lane.lock(tx, run, subject).chain(lane -> end(tx, plan, lane, List.of(answered))));
    }

    private Uni<Void> judge(Tx tx, RunPlan plan, Lane lane, List<Answered> answers) {
        if (plan.spec().rolesOrNone().judge() == null) {
            return TrialTable.record(tx, plan, lane, answers);
        }
        Participant subject = plan.subjects().get(lane.place);
        return Workers.call(() -> answers.stream()
                        .collect(Collectors.partitioningBy(answered -> Judging.isNeeded(plan, subject, answered))))
                .chain(judged -> TrialTable.record(tx, plan, lane, Objects.requireNonNull(judged.get(false)))
                        .chain(() -> Loops.each(Objects.requireNonNull(judged.get(true)), answered -> {
                            Judging errand = new Judging(plan.run(), plan.spec(), subject.name(), answered);
                            return start(tx, errand, errand::begin);
                        })));
    }

    Uni<Void> record(Tx tx, String run, String subject, List<Answered> answers) {
        return RunPlan.load(tx, run)
                .chain(plan -> Lane.lock(tx, run, subject).chain(lane -> TrialTable.record(tx, plan, lane, answers)));
    }

    /** Ends a cancelled run's procedures. A reply that waited for the judge is kept, as an error. */
    Uni<Void> abandon(Tx tx, String run) {
        return procedures
                .notes(tx, run, Judging.KIND)
                .chain(judging -> procedures
                        .notes(tx, run, FollowingUp.KIND)
                        .map(asking ->
                                Stream.concat(judging.stream(), asking.stream()).toList()))
                .chain(notes -> Loops.each(
                        notes,
                        note -> Json.read(note, Errand.class)
                                .fail("the run was cancelled")
                                .store(tx, this)))
                .chain(() -> Waiting.abandon(tx, run, this))
                .chain(() -> procedures.abandon(tx, run));
    }

    Uni<Boolean> hasCallsBeyond(Tx tx, String run, Set<String> models) {
        return procedures.hasCallsBeyond(tx, run, models);
    }

    @Override
    public Step<Errand.Ending> advance(String note, JsonNode state, List<InferenceResult> results) {
        Errand errand = Json.read(note, Errand.class);
        return guarded(errand, () -> errand.advance(state, results));
    }

    @Override
    public Uni<Void> book(Tx tx, List<Work.Settled> results) {
        Map<Boolean, List<Work.Settled>> ofEpisodes = results.stream()
                .collect(Collectors.partitioningBy(settled -> settled.note().startsWith(Playing.KIND + "/")));
        return RoleTable.book(tx, Objects.requireNonNull(ofEpisodes.get(false)))
                .chain(() -> Origins.ofResults(tx, results))
                .chain(() -> Playing.book(tx, Objects.requireNonNull(ofEpisodes.get(true))));
    }

    @Override
    public Uni<Void> finish(Tx tx, String note, Errand.Ending ending) {
        tx.afterCommit(() -> {
            endingWatchers.forEach(Runnable::run);
            window().nudge();
        });
        return ending.store(tx, this);
    }

    Uni<Void> start(Tx tx, Errand errand, Step<Errand.Ending> first) {
        return first instanceof Step.Done<Errand.Ending> done
                ? finish(tx, "", done.outcome())
                : procedures.start(tx, errand.id(), errand.run(), errand.sample(), Json.write(errand), first);
    }

    private static Step<Errand.Ending> guarded(Errand errand, Supplier<Step<Errand.Ending>> step) {
        return Faults.orElse(step, cause -> new Step.Done<>(errand.fail(cause)));
    }
}
