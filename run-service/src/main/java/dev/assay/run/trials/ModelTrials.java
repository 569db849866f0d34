package dev.assay.run.trials;

import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Call;
import dev.assay.contracts.inference.Failure;
import dev.assay.platform.async.Loops;
import dev.assay.platform.async.Workers;
import dev.assay.platform.storage.Tx;
import dev.assay.platform.window.Work;
import io.smallrye.mutiny.Uni;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/** Makes models' single-call trials as the window has room for them, and records their results. */
final class ModelTrials implements Work {
    /** How far to look ahead in one go for trials that need a call, when most replies are reused. */
    private static final int MOST_REUSED = 500;

    private static final String WAITING =
            " from run.lane l where not stateful and not episodic and next < total and next < " + Lane.READY;

    private final Errands errands;

    ModelTrials(Errands errands) {
        this.errands = errands;
    }

    @Override
    public Uni<List<String>> models(Tx tx) {
        return tx.list("select distinct model" + WAITING + " and model is not null", row -> row.text(0));
    }

    @Override
    public Uni<Map<String, Long>> waiting(Tx tx, String model) {
        return tx.counts("select run, " + Lane.READY + " - next" + WAITING + " and model = $1", model);
    }

    @Override
    public Uni<List<Pending>> take(Tx tx, String model, String run, int most) {
        return tx.first(
                        "select " + Lane.READY + WAITING + " and model = $1 and run = $2",
                        row -> row.number(0),
                        model,
                        run)
                .chain(ready -> ready.isEmpty()
                        ? Uni.createFrom().item(List.of())
                        : RunPlan.load(tx, run)
                                .chain(plan -> Lane.lock(tx, run, model)
                                        .chain(lane -> take(tx, plan, lane, ready.get(), most))));
    }

    private Uni<List<Pending>> take(Tx tx, RunPlan plan, Lane lane, long ready, int most) {
        tx.afterCommit(errands::tellOfTrials);
        long first = lane.next;
        long end = Math.min(ready, first + MOST_REUSED);
        return TrialTable.reusable(tx, plan, LongStream.range(first, end).map(slot -> plan.position(lane.place, slot)))
                .chain(reusable -> {
                    for (int calls = 0; calls < most && lane.next < end; lane.next++) {
                        calls += reusable.containsKey(plan.position(lane.place, lane.next)) ? 0 : 1;
                    }
                    return Stretch.read(tx, plan, first, lane.next)
                            .chain(stretch -> Workers.call(() -> make(stretch, lane, first, reusable)));
                })
                .call(made -> errands.end(tx, plan, lane, made.answers()))
                .map(Made::calls);
    }

    @Override
    public Uni<Void> settle(Tx tx, List<Settled> results) {
        String model = results.get(0).call().model();
        Map<String, List<Answered>> byRun = results.stream()
                // A withdrawn call was never made, so it is no trial.
                .filter(settled -> !settled.result().failedAs(Failure.Kind.WITHDRAWN))
                .collect(Collectors.groupingBy(
                        Settled::owner, TreeMap::new, Collectors.mapping(ModelTrials::answered, Collectors.toList())));
        return Loops.each(
                        byRun.entrySet(),
                        run -> RunPlan.load(tx, run.getKey())
                                .chain(plan -> Lane.lock(tx, run.getKey(), model)
                                        .chain(lane -> errands.end(tx, plan, lane, run.getValue()))))
                .chain(() -> Origins.ofResults(tx, results));
    }

    private static Made make(Stretch stretch, Lane lane, long first, Map<Long, Answered> reusable) {
        Participant subject = stretch.plan().subjects().get(lane.place);
        Made made = new Made(new ArrayList<>(), new ArrayList<>());
        for (long slot = first; slot < lane.next; slot++) {
            Answered presented = stretch.present(lane.place, slot);
            Trial trial = presented.trial();
            Answered earlier = reusable.get(trial.position());
            if (earlier == null && presented.awaitsReply()) {
                Call call = new Call(subject.name(), presented.messages(), subject.parameters());
                made.calls()
                        .add(new Pending(
                                trial.id(),
                                Json.write(trial),
                                call,
                                trial.sample(stretch.plan().spec())));
            } else {
                made.answers().add(earlier == null ? presented : presented.reusing(earlier));
            }
        }
        return made;
    }

    private static Answered answered(Settled settled) {
        return Answered.unsent(
                        Json.read(settled.note(), Trial.class), settled.call().messages())
                .with(settled.result());
    }

    /** The trials that need a call, and those that ended without one. */
    private record Made(List<Pending> calls, List<Answered> answers) {}
}
