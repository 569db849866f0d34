package dev.assay.platform.storage;

import dev.assay.platform.async.Job;
import dev.assay.platform.async.Jobs;
import dev.assay.platform.async.Loops;
import io.smallrye.mutiny.Uni;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;

/**
 * Removes the rows of what has been deleted, a few at a time, so that no lock is held for long. It looks once more some
 * minutes later, for what a transaction that had begun before the deletion went on to write.
 */
public final class Deletions {
    /** The kind of a run. A service may have others. */
    public static final String RUN = "run";

    private static final Duration PERIOD = Duration.ofSeconds(10);
    private static final long BATCH = 1000;

    private final Store store;
    private final Map<String, List<String>> columns;
    private final Job job;

    /** {@code columns} gives, for each kind, each {@code table.column} that holds such an id. */
    public Deletions(Store store, Jobs jobs, Map<String, List<String>> columns) {
        this.store = store;
        this.columns = columns;
        this.job = jobs.every(
                PERIOD, "removing deleted rows", () -> Loops.whileTrue(() -> this.store.transaction(this::sweep)));
    }

    /** For a consumer of a run's events, which may come late or again. */
    public static Uni<Void> unlessDeleted(Tx tx, String run, Supplier<Uni<Void>> work) {
        return tx.one(
                        "select exists (select from {schema}.deletion where kind = $1 and id = $2)",
                        row -> row.flag(0),
                        RUN,
                        run)
                .chain(deleted -> deleted ? Uni.createFrom().voidItem() : work.get());
    }

    public Uni<Void> mark(Tx tx, String kind, String id) {
        tx.afterCommit(job::nudge);
        return tx.execute("insert into {schema}.deletion (kind, id) values ($1, $2) on conflict do nothing", kind, id);
    }

    /** Gives false if nothing is due. */
    private Uni<Boolean> sweep(Tx tx) {
        return tx.first("""
                select kind, id from {schema}.deletion where due_at <= now() and kind = any($1)
                order by due_at limit 1 for update skip locked""", row -> Map.entry(row.text(0), row.text(1)), (Object)
                        columns.keySet().toArray(String[]::new))
                .call(due -> due.map(next -> sweep(tx, next.getKey(), next.getValue()))
                        .orElse(Uni.createFrom().voidItem()))
                .map(Optional::isPresent);
    }

    private Uni<Void> sweep(Tx tx, String kind, String id) {
        AtomicBoolean more = new AtomicBoolean();
        // Any other kind of scan would pass all the rows removed so far, for each batch again.
        return tx.list(
                        "select set_config('enable_seqscan', 'off', true), set_config('enable_bitmapscan', 'off', true)",
                        row -> row)
                .chain(() -> Loops.each(
                        Objects.requireNonNull(columns.get(kind)),
                        column -> removeSome(tx, column, id).invoke(rows -> more.compareAndSet(false, rows == BATCH))))
                .chain(() -> more.get() ? Uni.createFrom().voidItem() : tx.execute("""
                        update {schema}.deletion set swept = true, due_at = case when not swept then now() + interval '5 minutes' end
                        where kind = $1 and id = $2""", kind, id));
    }

    private static Uni<Integer> removeSome(Tx tx, String column, String id) {
        String table = "{schema}." + column.substring(0, column.indexOf('.'));
        return tx.update(
                "delete from " + table + " where ctid = any(array(select ctid from " + table + " where " + column
                        + " = $1 limit $2))",
                id,
                BATCH);
    }
}
