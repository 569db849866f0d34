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
import java.util.stream.Stream;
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
            update {schema}.outbox_page set written_at = now() where id in (
              select id from {schema}.outbox_page where written_at < now() - interval '5 seconds'
              order by written_at limit 1 for update skip locked)
            returning id""";

    private static final String TAKE = """
            delete from {schema}.outbox_page where id = (select id from {schema}.outbox_page where id = $1 for update skip locked)
            returning events""";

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
                        "insert into {schema}.outbox_page (events) values ($1) returning id",
                        row -> row.number(0),
                        Pages.pack(events.stream()
                                .flatMap(
                                        event -> Stream.of(event.topic().name(), event.key(), event.id(), event.json()))
                                .toList()))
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
                .chain(() -> database.transaction(
                        schema, tx -> tx.execute("delete from {schema}.outbox_page where id = $1", id)))
                .subscribe()
                .with(unused -> {}, failure -> LOG.debugf(failure, "outbox row %d is left to the sweep", id));
    }

    private static List<Event> events(Row row) {
        List<String> fields = Pages.unpack(row.page(0));
        return IntStream.iterate(0, i -> i < fields.size(), i -> i + 4)
                .mapToObj(i -> new Event(
                        Topic.valueOf(fields.get(i)), fields.get(i + 1), fields.get(i + 2), fields.get(i + 3)))
                .toList();
    }
}
