package dev.assay.platform.storage;

import dev.assay.contracts.Topic;
import dev.assay.platform.async.Loops;
import dev.assay.platform.async.Workers;
import dev.assay.platform.messaging.Event;
import io.smallrye.mutiny.Uni;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeoutException;
import java.util.stream.IntStream;
import org.jboss.logging.Logger;

/**
 * Gets a transaction's events to Kafka. They are one row, written with the change that caused them. The replica that
 * commits publishes at once and deletes the row; a sweep by any replica takes what a crash or an outage left.
 */
final class Outbox {
    private static final Logger LOG = Logger.getLogger(Outbox.class);

    /** Shorter than the database's limit on an idle transaction, which the sweep is while it waits for Kafka. */
    private static final Duration SWEEP_PATIENCE = Duration.ofSeconds(20);

    private static final String DUE = """
            update {schema}.outbox set written_at = now() where id in (
              select id from {schema}.outbox where written_at < now() - interval '5 seconds'
              order by written_at limit 1 for update skip locked)
            returning id""";

    private static final String TAKE = """
            delete from {schema}.outbox where id = (select id from {schema}.outbox where id = $1 for update skip locked)
            returning topics, keys, ids, payloads""";

    private final Database database;
    private final String schema;

    Outbox(Database database, String schema) {
        this.database = database;
        this.schema = schema;
    }

    Uni<Void> write(Tx tx) {
        List<Event> events = tx.events();
        if (events.isEmpty()) {
            return Uni.createFrom().voidItem();
        }
        return tx.one(
                        "insert into {schema}.outbox (topics, keys, ids, payloads) values ($1, $2, $3, $4) returning id",
                        row -> row.number(0),
                        Columns.texts(events, event -> event.topic().name()),
                        Columns.texts(events, Event::key),
                        Columns.texts(events, Event::id),
                        Columns.texts(events, Event::json))
                .invoke(id -> tx.afterCommit(() -> relay(id, events)))
                .replaceWithVoid();
    }

    /** A row that Kafka refuses, as a topic with a lower limit may, goes to the back, so that it holds up no other. */
    Uni<Void> sweep() {
        return Loops.whileTrue(() -> database.transaction(schema, tx -> tx.list(DUE, row -> row.number(0)))
                .call(ids -> Loops.each(ids, this::sweep))
                .map(ids -> !ids.isEmpty()));
    }

    private Uni<Void> sweep(long id) {
        return database.transaction(
                schema,
                tx -> tx.list(TAKE, Outbox::events, id)
                        .chain(rows -> Workers.comingBack(database.publisher()
                                .send(rows.stream().flatMap(List::stream).toList())
                                .ifNoItem()
                                .after(SWEEP_PATIENCE)
                                .failWith(() -> new TimeoutException("Kafka does not answer")))));
    }

    private void relay(long id, List<Event> events) {
        database.publisher()
                .send(events)
                .chain(() ->
                        database.transaction(schema, tx -> tx.execute("delete from {schema}.outbox where id = $1", id)))
                .subscribe()
                .with(unused -> {}, failure -> LOG.debugf(failure, "outbox row %d is left to the sweep", id));
    }

    private static List<Event> events(Row row) {
        String[] topics = row.get(0, String[].class);
        String[] keys = row.get(1, String[].class);
        String[] ids = row.get(2, String[].class);
        String[] payloads = row.get(3, String[].class);
        return IntStream.range(0, topics.length)
                .mapToObj(i -> new Event(Topic.valueOf(topics[i]), keys[i], ids[i], payloads[i]))
                .toList();
    }
}
