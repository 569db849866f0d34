package dev.assay.run.gates;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.Json;
import dev.assay.platform.async.Job;
import dev.assay.platform.async.Jobs;
import dev.assay.platform.async.Workers;
import dev.assay.platform.http.GateLooks;
import dev.assay.platform.storage.Tx;
import dev.assay.platform.telemetry.Logs;
import dev.assay.run.RunStore;
import dev.assay.run.results.Results;
import dev.assay.run.trials.RunPlan;
import dev.assay.run.trialstore.Dispatcher;
import io.quarkus.runtime.Startup;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Asks scoring-service about each gated run as its scores come, and lets the run go on or stops it. */
@Startup
@Singleton
public class GateWatcher {
    private static final Logger LOG = Logger.getLogger(GateWatcher.class);
    private static final Duration PERIOD = Duration.ofSeconds(1);

    /** The items that a run may begin past its first unscored one, and so may pay for in vain. */
    private static final long FEWEST_AHEAD = 128;

    private static final String UNDECIDED = "g.look is null and g.refusal is null";

    private static final String OPEN = " from run.run r join run.gate g on g.run = r.id where not r.closed and "
            + UNDECIDED + " and (r.state = 'RUNNING' or r.state = 'PAUSED' and g.whole)";

    /** The first look lets the run begin. Any other waits for a score here, by which its scorers are known. */
    private static final String DUE =
            "select r.plan, (select coalesce(sum(scored + invalid + error), 0)::bigint from run.tally where run = r.id)"
                    + OPEN + " and r.id = $1 and (g.allowed = 0 or exists (select from run.tally where run = r.id))";

    private record Due(RunPlan plan, long scores) {}

    private final RunStore store;
    private final GateLooks looks;
    private final Dispatcher dispatcher;
    private final Job job;
    private final Set<String> looking = ConcurrentHashMap.newKeySet();
    private final Set<String> wanted = ConcurrentHashMap.newKeySet();
    private volatile Set<String> open = Set.of();
    private volatile Runnable onVerdict = () -> {};

    GateWatcher(RunStore store, GateLooks looks, Dispatcher dispatcher, Results results, Jobs jobs) {
        this.store = store;
        this.looks = looks;
        this.dispatcher = dispatcher;
        this.job = jobs.every(PERIOD, "looking at gated runs", this::lookAtAll);
        results.watchScores(run -> {
            if (open.contains(run)) {
                look(run);
            }
        });
    }

    /** Is told, in this replica, when a gate has ended. */
    public void watch(Runnable watcher) {
        onVerdict = watcher;
    }

    /** The run begins no trial before the first look. */
    public static Uni<Void> add(Tx tx, String run, @Nullable String against, int concurrency) {
        return tx.execute(
                "insert into run.gate (run, against, ahead) values ($1, $2, $3)",
                run,
                against,
                Math.max(FEWEST_AHEAD, 2L * concurrency));
    }

    /** Looks once this commits. */
    public void nudge(Tx tx) {
        tx.afterCommit(job::nudge);
    }

    /** Says that the run has all its scores. */
    public Uni<Void> askForLastLook(Tx tx, String run) {
        nudge(tx);
        return tx.execute("update run.gate set whole = true where run = $1", run);
    }

    /** Drops what a run that has its verdict has begun and can't go on with, as a cancel would. */
    public Uni<Void> cut(Tx tx, String run) {
        return tx.execute("update run.gate set cut = true, stopped = true where run = $1", run)
                .chain(() -> dispatcher.nudge(tx, run));
    }

    private Uni<?> lookAtAll() {
        return store.transaction(tx -> tx.list("select r.id" + OPEN, row -> row.text(0)))
                .invoke(runs -> {
                    open = Set.copyOf(runs);
                    runs.forEach(this::look);
                });
    }

    /** Runs are looked at side by side, since the first look at a large one reads all of the run to beat. */
    private void look(String run) {
        wanted.add(run);
        if (looking.add(run)) {
            wanted.remove(run);
            store.transaction(tx -> tx.first(DUE, row -> new Due(row.json(0, RunPlan.class), row.number(1)), run))
                    .chain(due ->
                            due.map(this::lookOnce).orElse(Uni.createFrom().voidItem()))
                    .eventually(() -> {
                        looking.remove(run);
                        if (wanted.contains(run)) {
                            look(run);
                        }
                    })
                    .subscribe()
                    .with(unused -> {}, failure -> LOG.debugf(failure, "the look at run %s is tried again", run));
        }
    }

    private Uni<Void> lookOnce(Due due) {
        RunPlan plan = due.plan();
        return Workers.call(() -> looks.at(plan.run()))
                .onItemOrFailure()
                .transformToUni((look, failure) -> store.transaction(tx -> {
                    if (failure instanceof BadInput) {
                        return end(tx, plan, null, failure.getMessage());
                    }
                    if (failure != null) {
                        return tx.execute(
                                "update run.gate set trouble = $2 where run = $1",
                                plan.run(),
                                Logs.line(failure.getMessage()));
                    }
                    return look.gate() == null
                            ? allow(tx, plan, look.items(), due.scores())
                            : end(tx, plan, Json.write(look), null);
                }));
    }

    private Uni<Void> allow(Tx tx, RunPlan plan, long scored, long seen) {
        return tx.execute(
                        "update run.gate g set allowed = greatest(allowed, ($2 + ahead) * $3), seen = greatest(seen, $4), trouble = null where run = $1 and "
                                + UNDECIDED,
                        plan.run(),
                        scored,
                        plan.slotsAnItem(),
                        seen)
                .chain(() -> dispatcher.nudge(tx, plan.run()));
    }

    private Uni<Void> end(Tx tx, RunPlan plan, @Nullable String look, @Nullable String refusal) {
        tx.afterCommit(onVerdict);
        return tx.update(
                        "update run.gate g set look = $2, refusal = $3, allowed = null, trouble = null where run = $1 and "
                                + UNDECIDED,
                        plan.run(),
                        look,
                        refusal)
                .chain(rows -> rows == 0
                        ? Uni.createFrom().voidItem()
                        : dispatcher
                                .stopEarly(tx, plan)
                                .chain(stopped -> tx.execute(
                                        "update run.gate set stopped = $2 where run = $1", plan.run(), stopped)));
    }
}
