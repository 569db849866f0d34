package dev.assay.platform.storage;

import dev.assay.platform.async.Jobs;
import dev.assay.platform.async.Workers;
import dev.assay.platform.messaging.Publisher;
import io.quarkus.vertx.core.runtime.context.VertxContextSafetyToggle;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Context;
import io.vertx.core.Vertx;
import io.vertx.core.impl.VertxInternal;
import io.vertx.pgclient.PgException;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.util.Set;
import java.util.function.Function;
import org.hibernate.reactive.mutiny.Mutiny;

/** The connections that the stores of one JVM share. */
@Singleton
public class Database {
    /** The classes of SQLSTATE that blame the data: a bad value, a broken constraint, a limit passed. */
    private static final Set<String> DATA_FAULTS = Set.of("22", "23", "54");

    private static final long PULSE_MILLIS = 5_000;

    private final Mutiny.SessionFactory sessions;
    private final Vertx vertx;
    private final Publisher publisher;
    private final Jobs jobs;

    Database(Mutiny.SessionFactory sessions, Vertx vertx, Publisher publisher, Jobs jobs) {
        this.sessions = sessions;
        this.vertx = vertx;
        this.publisher = publisher;
        this.jobs = jobs;
    }

    Publisher publisher() {
        return publisher;
    }

    Jobs jobs() {
        return jobs;
    }

    /**
     * Each transaction gets a Vert.x context of its own, so that it can start from any thread and joins no other. It runs
     * to its end even if its caller has left, or its connection could return to the pool with a worker still using it.
     */
    <T> Uni<T> transaction(String schema, Function<Tx, Uni<T>> work) {
        return Workers.uncancellable(Uni.createFrom()
                .deferred(() -> sessions.withStatelessTransaction(session -> keptAlive(new Tx(session, schema), work)))
                .runSubscriptionOn(task -> newContext().runOnContext(unused -> task.run()))
                .onFailure()
                .transform(Database::classified));
    }

    /**
     * PostgreSQL ends a transaction that is idle for 30 s, so that a frozen replica gives up its locks. One that only
     * waits for a slow worker shows signs of life, or it would be begun again and again.
     */
    private <T> Uni<T> keptAlive(Tx tx, Function<Tx, Uni<T>> work) {
        long timer = vertx.setPeriodic(
                PULSE_MILLIS, tick -> tx.execute("select 1").subscribe().with(alive -> {}, failure -> {}));
        return Uni.createFrom().deferred(() -> work.apply(tx)).onTermination().invoke(() -> vertx.cancelTimer(timer));
    }

    private Context newContext() {
        Context context = ((VertxInternal) vertx).createEventLoopContext().duplicate();
        VertxContextSafetyToggle.setContextSafe(context, true);
        return context;
    }

    private static Throwable classified(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            String state = cause instanceof PgException pg
                    ? pg.getSqlState()
                    : cause instanceof SQLException sql ? sql.getSQLState() : null;
            if (state != null && DATA_FAULTS.stream().anyMatch(state::startsWith)) {
                return new IllegalArgumentException("PostgreSQL refused the data: " + cause.getMessage(), failure);
            }
        }
        return failure;
    }
}
