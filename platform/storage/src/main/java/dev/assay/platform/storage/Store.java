package dev.assay.platform.storage;

import dev.assay.platform.messaging.DurableSender;
import dev.assay.platform.messaging.Event;
import io.smallrye.mutiny.Uni;
import java.time.Duration;
import java.util.function.Function;

/** One service's schema. Each service has a subclass as a bean, so that six can share a JVM. */
public abstract class Store implements DurableSender {
    private static final Duration SWEEP_PERIOD = Duration.ofSeconds(5);

    private final Database database;
    private final String schema;
    private final Outbox outbox;

    protected Store(Database database, String schema) {
        this.database = database;
        this.schema = schema;
        this.outbox = new Outbox(database, schema);
        database.jobs().every(SWEEP_PERIOD, "the sweep of the " + schema + " outbox", outbox::sweep);
    }

    /** Commits the work and its events together. May be called from any thread. */
    public final <T> Uni<T> transaction(Function<Tx, Uni<T>> work) {
        return database.transaction(
                        schema,
                        tx -> work.apply(tx).call(() -> outbox.write(tx)).map(result -> new Committed<>(tx, result)))
                .map(committed -> {
                    committed.tx().committed();
                    return committed.result();
                });
    }

    @Override
    public final Uni<Void> send(Event event) {
        return transaction(tx -> Uni.createFrom().voidItem().invoke(() -> tx.publish(event)));
    }

    private record Committed<T>(Tx tx, T result) {}
}
