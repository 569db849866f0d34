package dev.assay.platform.storage;

import dev.assay.contracts.Ids;
import dev.assay.platform.async.Workers;
import dev.assay.platform.messaging.Event;
import dev.assay.platform.messaging.Faults;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Context;
import io.vertx.core.Vertx;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.hibernate.reactive.mutiny.Mutiny;
import org.hibernate.reactive.mutiny.impl.MutinyStatelessSessionImpl;
import org.hibernate.reactive.pool.ReactiveConnection;
import org.jspecify.annotations.Nullable;

/**
 * One transaction, on one connection: entities, plain SQL and events commit together. Run one thing at a time on it,
 * and reach anything else through {@code Workers}, which comes back to its Vert.x context.
 *
 * <p>In SQL, {@code {schema}} stands for the service's schema, and parameters are {@code $1}, {@code $2} and so on.
 */
public final class Tx {
    private final Mutiny.StatelessSession session;
    private final String schema;
    private final Context context = Vertx.currentContext();
    private final List<Event> events = new ArrayList<>();
    private final List<Runnable> afterCommit = new ArrayList<>();

    Tx(Mutiny.StatelessSession session, String schema) {
        this.session = session;
        this.schema = schema;
    }

    public Mutiny.StatelessSession session() {
        return session;
    }

    /** Runs any statement that gives rows, such as one with {@code returning}. */
    public <T> Uni<List<T>> list(String sql, Function<Row, T> reader, @Nullable Object... parameters) {
        return Uni.createFrom()
                .completionStage(() -> connection().select(inSchema(sql), parameters))
                .map(result -> {
                    List<T> rows = new ArrayList<>();
                    result.forEachRemaining(values -> rows.add(reader.apply(new Row(values))));
                    return rows;
                });
    }

    public <T> Uni<Optional<T>> first(String sql, Function<Row, T> reader, @Nullable Object... parameters) {
        return list(sql, reader, parameters).map(rows -> rows.stream().findFirst());
    }

    public <T> Uni<T> one(String sql, Function<Row, T> reader, @Nullable Object... parameters) {
        return first(sql, reader, parameters).map(Optional::orElseThrow);
    }

    /** Reads rows of a name and a number. */
    public Uni<Map<String, Long>> counts(String sql, @Nullable Object... parameters) {
        return list(sql, row -> Map.entry(row.text(0), row.number(1)), parameters)
                .map(rows -> rows.stream().collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
    }

    /** Gives the number of rows changed. */
    public Uni<Integer> update(String sql, @Nullable Object... parameters) {
        return Uni.createFrom().completionStage(() -> connection().update(inSchema(sql), parameters));
    }

    public Uni<Void> execute(String sql, @Nullable Object... parameters) {
        return update(sql, parameters).replaceWithVoid();
    }

    /** Waits for the lock of this name, and holds it until the transaction ends. See {@link #tryLock}. */
    public Uni<Void> lock(Object... name) {
        return lockBy("pg_advisory_xact_lock($1) is null", name).replaceWithVoid();
    }

    /**
     * Gives whether it got the lock. The rest of the transaction uses plain index scans: the planner knows nothing of
     * the new rows that locks guard, and no other scan learns to skip dead ones.
     */
    public Uni<Boolean> tryLock(Object... name) {
        return lockBy("pg_try_advisory_xact_lock($1)", name);
    }

    /** On a worker: runs a statement and waits for it. An outage passes through {@code Faults.orElse}, as any other does. */
    public <T> T await(Uni<T> statement) {
        try {
            return Workers.await(context, statement);
        } catch (RuntimeException failure) {
            throw Faults.isInData(failure) ? failure : new UncheckedIOException(new IOException(failure));
        }
    }

    /** The event reaches its topic, at least once, if and only if this transaction commits. */
    public void publish(Event event) {
        events.add(event);
    }

    /** A crash may lose this, so it is only for what a timer would do later anyway. */
    public void afterCommit(Runnable action) {
        afterCommit.add(action);
    }

    List<Event> events() {
        return events;
    }

    void committed() {
        afterCommit.forEach(Runnable::run);
    }

    private Uni<Boolean> lockBy(String call, Object[] name) {
        return one(
                "select " + call
                        + ", set_config('enable_seqscan', 'off', true), set_config('enable_bitmapscan', 'off', true), set_config('jit', 'off', true)",
                row -> row.flag(0),
                Ids.seed(name));
    }

    /** SQL sent through the pool would run outside the session's transaction. */
    private ReactiveConnection connection() {
        return ((MutinyStatelessSessionImpl) session).getReactiveConnection();
    }

    private String inSchema(String sql) {
        return sql.replace("{schema}", schema);
    }
}
