package dev.assay.run.trials;

import dev.assay.contracts.Topic;
import dev.assay.contracts.inference.Allowance;
import dev.assay.contracts.inference.InferenceResult;
import dev.assay.contracts.inference.ModelInfo;
import dev.assay.contracts.inference.Usage;
import dev.assay.platform.async.Loops;
import dev.assay.platform.messaging.Event;
import dev.assay.platform.messaging.Inbox;
import dev.assay.platform.storage.Tx;
import dev.assay.platform.window.Accounts;
import dev.assay.platform.window.Window;
import dev.assay.run.provenance.ProvenanceTable;
import io.quarkus.runtime.Startup;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.eclipse.microprofile.reactive.messaging.Incoming;

/** Starts, holds and stops the trials of runs. */
@Startup
@Singleton
public class Dispatcher {
    private final Inbox inbox;
    private final Baselines baselines;
    private final Errands errands;
    private final Feeder feeder;
    private final Opener opener;
    private final ExternalTrials external;
    private final String release;

    Dispatcher(
            Inbox inbox,
            Baselines baselines,
            Errands errands,
            Feeder feeder,
            Opener opener,
            ExternalTrials external,
            @ConfigProperty(name = "quarkus.application.version") String release) {
        this.inbox = inbox;
        this.baselines = baselines;
        this.errands = errands;
        this.feeder = feeder;
        this.opener = opener;
        this.external = external;
        this.release = release;
    }

    /** Must come before a run that calls these models is started or resumed. */
    public Uni<Void> prepare(Collection<ModelInfo> models) {
        return errands.window().open(models);
    }

    public Uni<Void> start(Tx tx, RunPlan plan, Allowance allowance, Usage spentOnBuild) {
        announce(tx, plan, Math.multiplyExact(plan.slots(), plan.subjects().size()));
        tx.afterCommit(this::nudge);
        return Accounts.allow(tx, allowance, spentOnBuild)
                .chain(() -> Loops.each(
                        IntStream.range(0, plan.subjects().size()).boxed().toList(),
                        place -> tx.session().insert(new Lane(plan, place))))
                .chain(() -> RecallTable.reuse(tx, plan))
                .chain(() -> ProvenanceTable.start(tx, plan.run(), release, plan.retryOf(), !plan.rescores()))
                .chain(() -> plan.rescores() ? Uni.createFrom().voidItem() : Feeding.addAll(tx, plan));
    }

    public Uni<Void> allow(Tx tx, Allowance allowance) {
        tx.afterCommit(this::nudge);
        return Accounts.allow(tx, allowance, Usage.NONE);
    }

    /** Whether a run has work that can go on while these models' calls are held. Its account must be locked. */
    public Uni<Boolean> canMove(Tx tx, String run, Set<String> held) {
        Uni<Boolean> trials = tx.one(
                "select exists (select from run.lane l where run = $1 and named and not stateful and next < "
                        + Lane.READY + " and (model is null or model <> all($2::text[])))",
                row -> row.flag(0),
                run,
                held.toArray(String[]::new));
        return trials.chain(any -> any ? Uni.createFrom().item(true) : errands.hasCallsBeyond(tx, run, held))
                .chain(any -> any ? Uni.createFrom().item(true) : Feeding.anyCanBegin(tx, run))
                .chain(any -> any ? Uni.createFrom().item(true) : Waiting.anyBeyond(tx, run, held));
    }

    /** Makes no more trials, and takes back the calls that the gateway has not begun. */
    public Uni<Void> stop(Tx tx, String run) {
        Window.withdraw(tx, run);
        return tx.execute("update run.lane set total = next where run = $1", run)
                .chain(() -> Feeding.dropAll(tx, run));
    }

    /** Once no call of a stopped run is in flight, the trials that were answered are all that it has. */
    public Uni<Void> cutShort(Tx tx, RunPlan plan) {
        return PromptTable.abandon(tx, plan.run())
                .chain(() -> errands.abandon(tx, plan.run()))
                .chain(() -> tx.list(
                        "update run.lane set total = answered where run = $1 returning answered",
                        row -> row.number(0),
                        plan.run()))
                .invoke(lanes -> announce(
                        tx, plan, lanes.stream().mapToLong(Long::longValue).sum()))
                .replaceWithVoid();
    }

    @Incoming("run-results")
    Uni<Void> onResults(ConsumerRecords<String, byte[]> records) {
        return inbox.accept(records, InferenceResult.class, errands.window()::accept);
    }

    private static void announce(Tx tx, RunPlan plan, long answers) {
        tx.publish(Event.of(Topic.TOTALS, plan.run(), plan.total(answers)));
    }

    private void nudge() {
        errands.window().nudge();
        baselines.nudge();
        feeder.nudge();
        opener.nudge();
        external.nudge();
    }
}
