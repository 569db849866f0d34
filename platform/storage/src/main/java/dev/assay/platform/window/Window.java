package dev.assay.platform.window;

import dev.assay.contracts.Json;
import dev.assay.contracts.Topic;
import dev.assay.contracts.inference.Caller;
import dev.assay.contracts.inference.Failure;
import dev.assay.contracts.inference.InferenceResult;
import dev.assay.contracts.inference.ModelInfo;
import dev.assay.contracts.inference.Withdrawal;
import dev.assay.platform.async.Job;
import dev.assay.platform.async.Jobs;
import dev.assay.platform.async.Loops;
import dev.assay.platform.messaging.Event;
import dev.assay.platform.messaging.Publisher;
import dev.assay.platform.storage.Store;
import dev.assay.platform.storage.Tx;
import io.smallrye.mutiny.Uni;
import java.time.Duration;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jboss.logging.Logger;

/**
 * Keeps a bounded number of a service's requests at the gateway for each model: the calls that can be in flight, plus
 * about two seconds of throughput. It is one locked row a model, refilled in the transaction that stores results. Every
 * call passes through it, so it is also where {@link Accounts} pause work and hold it to a budget.
 */
public final class Window {
    private static final Logger LOG = Logger.getLogger(Window.class);
    private static final Duration PERIOD = Duration.ofSeconds(2);

    /** Bounds what the gateway must queue however fast a model is. */
    private static final int MOST_QUEUED = 4000;

    private final Store store;
    private final Publisher publisher;
    private final Caller caller;
    private final Work work;
    private final Job upkeep;

    public Window(Store store, Publisher publisher, Jobs jobs, Caller caller, Work work) {
        this.store = store;
        this.publisher = publisher;
        this.caller = caller;
        this.work = work;
        this.upkeep = jobs.every(PERIOD, "the window of " + caller, this::refillAll);
        jobs.every(PERIOD, "sending the overdue requests of " + caller, this::resend);
    }

    /** Must come before any work for these models. It records their concurrency and price as they are now. */
    public Uni<Void> open(Collection<ModelInfo> models) {
        return Loops.each(models, model -> store.transaction(tx -> tx.execute("""
                insert into {schema}.model_window (model, info) values ($1, $2)
                on conflict (model) do update set info = $2""", model.name(), Json.write(model))));
    }

    /** Says that there is new work, or a new allowance. */
    public void nudge() {
        upkeep.nudge();
    }

    public Uni<Void> accept(List<InferenceResult> results) {
        Map<String, List<InferenceResult>> byModel =
                results.stream().collect(Collectors.groupingBy(InferenceResult::model));
        return Loops.each(byModel.entrySet(), model -> turn(model.getKey(), model.getValue()));
    }

    /** Stops the gateway from making an owner's queued calls, for good. Each of its requests still gets a result. */
    public static void withdraw(Tx tx, String owner) {
        tx.publish(Event.of(Topic.INFERENCE_WITHDRAWALS, owner, new Withdrawal(owner)));
    }

    /** A turn is a transaction, so models with nothing to do get none. */
    private Uni<Void> refillAll() {
        return store.transaction(tx -> PendingCalls.models(tx)
                        .chain(pending -> work.models(tx)
                                .chain(waiting -> tx.list(
                                        "select model from {schema}.model_window where model = any($1::text[] || $2::text[])",
                                        row -> row.text(0),
                                        pending.toArray(String[]::new),
                                        waiting.toArray(String[]::new)))))
                .chain(models -> Loops.eachDespiteFailures(models, model -> turn(model, List.of())));
    }

    private Uni<Void> turn(String model, List<InferenceResult> results) {
        List<InferenceResult> blocked = results.stream()
                .filter(result -> result.failedAs(Failure.Kind.BLOCKED))
                .toList();
        List<InferenceResult> ended = results.stream()
                .filter(result -> !result.failedAs(Failure.Kind.BLOCKED))
                .toList();
        return store.transaction(tx -> lock(tx, model, ended.size())
                .chain(locked -> PendingCalls.block(tx, model, blocked)
                        .chain(() -> PendingCalls.settle(tx, model, ended))
                        .chain(settled -> PendingCalls.tallies(tx, model)
                                .chain(tallies -> work.waiting(tx, model)
                                        .chain(waiting -> settleAndRefill(tx, locked, settled, tallies, waiting))))));
    }

    private Uni<Void> settleAndRefill(
            Tx tx,
            Locked window,
            List<Work.Settled> settled,
            List<PendingCalls.Tally> tallies,
            Map<String, Long> waiting) {
        Set<String> owners = new HashSet<>(waiting.keySet());
        settled.forEach(result -> owners.add(result.owner()));
        tallies.forEach(tally -> owners.add(tally.owner()));
        if (owners.isEmpty()) {
            return Uni.createFrom().voidItem();
        }
        return Accounts.lock(tx, owners)
                .chain(accounts -> Accounts.charge(tx, accounts, settled))
                .call(() -> settled.isEmpty() ? Uni.createFrom().voidItem() : work.settle(tx, settled))
                .chain(accounts -> {
                    Refill refill = new Refill(tx, caller, work, window.model(), accounts);
                    tx.afterCommit(() -> send(refill));
                    return refill.fill(window.size(), tallies, waiting);
                });
    }

    /**
     * {@code recent} counts results, each fading with a time constant of two seconds. The rest of the transaction uses
     * plain index scans: most pending calls are dead rows, and no other scan learns to skip them.
     */
    private static Uni<Locked> lock(Tx tx, String model, int results) {
        return tx.one(
                """
                update {schema}.model_window set counted_at = now(),
                  recent = $2::int + case when recent < 0.01 then 0
                    else recent * exp(-least(greatest(extract(epoch from now() - counted_at), 0), 60) / 2) end
                where model = $1 returning info, floor(recent)::bigint,
                  set_config('enable_seqscan', 'off', true), set_config('enable_bitmapscan', 'off', true)""",
                row -> {
                    ModelInfo info = row.json(0, ModelInfo.class);
                    return new Locked(info, info.concurrency() + (int) Math.min(row.number(1), MOST_QUEUED));
                },
                model,
                results);
    }

    /** Requests skip the outbox: their pending rows are the durable copy. */
    private void send(Refill refill) {
        publisher
                .send(refill.requests())
                .subscribe()
                .with(unused -> {}, failure -> LOG.debug("requests wait to be sent again", failure));
        if (refill.unfinished()) {
            nudge();
        }
    }

    private Uni<Void> resend() {
        return Loops.whileTrue(() -> store.transaction(PendingCalls::overdue)
                .call(publisher::send)
                .map(requests -> requests.size() == PendingCalls.RESEND_BATCH));
    }

    private record Locked(ModelInfo model, int size) {}
}
