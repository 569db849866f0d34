package dev.assay.platform.procedure;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Caller;
import dev.assay.contracts.inference.Step;
import dev.assay.platform.async.Jobs;
import dev.assay.platform.async.Loops;
import dev.assay.platform.async.Workers;
import dev.assay.platform.messaging.Publisher;
import dev.assay.platform.storage.Columns;
import dev.assay.platform.storage.Store;
import dev.assay.platform.storage.Tx;
import dev.assay.platform.window.Accounts;
import dev.assay.platform.window.Window;
import dev.assay.platform.window.Work;
import io.smallrye.mutiny.Uni;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Runs work that takes several rounds of calls. A procedure is a row; it advances under that row's lock once its whole
 * round is in, or when its time to wake has come. Its calls wait in a table until the window has room for them.
 */
public final class Procedures<O> {
    private static final Duration WAKE_PERIOD = Duration.ofSeconds(2);

    private final Store store;
    private final Caller caller;
    private final Host<O> host;
    private final Window window;

    public Procedures(Store store, Publisher publisher, Jobs jobs, Caller caller, Host<O> host) {
        this(store, publisher, jobs, caller, host, UnaryOperator.identity());
    }

    /** {@code join} adds the service's other work to that of the procedures, since it has one window for all. */
    public Procedures(
            Store store, Publisher publisher, Jobs jobs, Caller caller, Host<O> host, UnaryOperator<Work> join) {
        this.store = store;
        this.caller = caller;
        this.host = host;
        this.window =
                new Window(store, publisher, jobs, caller, join.apply(new RoundCalls(host, this::advanceIfReady)));
        jobs.every(WAKE_PERIOD, "waking the procedures of " + caller, this::wake);
    }

    public Window window() {
        return window;
    }

    /** Does nothing while a procedure with this id is under way. Its owner needs an account. */
    public Uni<Void> start(Tx tx, String id, String owner, String note, Step<O> first) {
        return start(tx, id, owner, 0, note, first);
    }

    /** The cache never gives one repeat's replies to another. */
    public Uni<Void> start(Tx tx, String id, String owner, int repeat, String note, Step<O> first) {
        return tx.update(
                        "insert into {schema}.procedure (id, owner, note, repeat) values ($1, $2, $3, $4) on conflict do nothing",
                        id,
                        owner,
                        note,
                        repeat)
                .chain(added -> added == 0
                        ? Uni.createFrom().voidItem()
                        : apply(tx, new Saved(id, owner, note, 0, "null", repeat), first));
    }

    /** The notes of an owner's procedures whose ids begin so. */
    public Uni<List<String>> notes(Tx tx, String owner, String prefix) {
        return tx.list(
                "select note from {schema}.procedure where owner = $1 and starts_with(id, $2) order by id",
                row -> row.text(0),
                owner,
                prefix);
    }

    /** Whether an owner has calls waiting for a place in the window of any model but these. */
    public Uni<Boolean> hasCallsBeyond(Tx tx, String owner, Set<String> models) {
        return tx.one("""
                select exists (select from {schema}.procedure_call
                               where owner = $1 and not taken and model <> all($2::text[]))""", row -> row.flag(0), owner, models.toArray(String[]::new));
    }

    /** Ends an owner's procedures without outcomes, stops their calls, and has their conversations forgotten. */
    public Uni<Void> abandon(Tx tx, String owner) {
        Window.withdraw(tx, owner);
        return Accounts.close(tx, owner)
                .chain(() -> RoundCalls.resetConversations(tx, caller, owner))
                .chain(() -> tx.execute("delete from {schema}.procedure where owner = $1", owner));
    }

    private Uni<Void> wake() {
        return Loops.whileTrue(() -> store.transaction(tx -> tx.list("""
                        select id from {schema}.procedure where wake_at <= now()
                        order by wake_at limit 50 for update skip locked""", row -> row.text(0))
                .call(ids -> advanceIfReady(tx, ids))
                .map(ids -> !ids.isEmpty())));
    }

    /** The rows must be locked already. */
    private Uni<Void> advanceIfReady(Tx tx, List<String> ids) {
        if (ids.isEmpty()) {
            return Uni.createFrom().voidItem();
        }
        return tx.list(
                        """
                        select id, owner, note, round, state, repeat from {schema}.procedure p where id = any($1)
                          and not exists (select from {schema}.procedure_call where procedure = p.id and result is null)""",
                        row -> new Saved(
                                row.text(0), row.text(1), row.text(2), row.integer(3), row.text(4), row.integer(5)),
                        (Object) Columns.texts(ids, id -> id))
                .chain(ready -> Loops.each(
                        ready,
                        saved -> RoundCalls.takeResults(tx, saved.id())
                                .chain(results -> Workers.call(() ->
                                        host.advance(saved.note(), Json.read(saved.state(), JsonNode.class), results)))
                                .chain(step -> apply(tx, saved, step))));
    }

    private Uni<Void> apply(Tx tx, Saved saved, Step<O> step) {
        if (step instanceof Step.Ask<O> ask) {
            tx.afterCommit(window::nudge);
            return save(tx, saved, ask.state(), null)
                    .chain(() ->
                            RoundCalls.add(tx, saved.id(), saved.owner(), saved.round(), saved.sample(), ask.calls()));
        }
        if (step instanceof Step.Sleep<O> sleep) {
            return save(tx, saved, sleep.state(), sleep.until().atOffset(ZoneOffset.UTC));
        }
        return tx.execute("delete from {schema}.procedure where id = $1", saved.id())
                .chain(() -> host.finish(tx, saved.note(), ((Step.Done<O>) step).outcome()));
    }

    private static Uni<Void> save(Tx tx, Saved saved, JsonNode state, @Nullable OffsetDateTime wakeAt) {
        return tx.execute(
                "update {schema}.procedure set round = round + 1, state = $2, wake_at = $3 where id = $1",
                saved.id(),
                Json.write(state),
                wakeAt);
    }

    private record Saved(String id, String owner, String note, int round, String state, int repeat) {
        int sample() {
            return (repeat << 16) + round;
        }
    }
}
