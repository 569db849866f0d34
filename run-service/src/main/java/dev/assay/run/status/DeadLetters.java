package dev.assay.run.status;

import dev.assay.contracts.Page;
import dev.assay.contracts.Topic;
import dev.assay.contracts.status.DeadLetterInfo;
import dev.assay.platform.http.Problems;
import dev.assay.platform.messaging.DeadLetter;
import dev.assay.platform.messaging.Inbox;
import dev.assay.platform.messaging.Publisher;
import dev.assay.platform.storage.Columns;
import dev.assay.platform.storage.Tx;
import dev.assay.platform.telemetry.Logs;
import dev.assay.run.RunStore;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import jakarta.ws.rs.NotFoundException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.eclipse.microprofile.reactive.messaging.Incoming;
import org.jspecify.annotations.Nullable;

/** Keeps the records that no service could handle, until a person replays or discards them. */
@Singleton
public class DeadLetters {
    private final RunStore store;
    private final Inbox inbox;
    private final Publisher publisher;

    DeadLetters(RunStore store, Inbox inbox, Publisher publisher) {
        this.store = store;
        this.inbox = inbox;
        this.publisher = publisher;
    }

    /** Discards those that hold this text, such as the id of a run that is deleted. */
    public static Uni<Void> discardMentions(Tx tx, String text) {
        return tx.execute("""
                update run.dead_letter set letter = null, value = null
                where letter is not null and (strpos(letter, $1) > 0 or position(convert_to($1, 'UTF8') in value) > 0)""", text);
    }

    public static Uni<Long> waiting(Tx tx) {
        return tx.one("select count(*) from run.dead_letter where letter is not null", row -> row.number(0));
    }

    @Incoming("run-dead-letters")
    Uni<Void> onLetters(ConsumerRecords<String, byte[]> records) {
        return inbox.accept(
                records,
                DeadLetter.class,
                letters -> store.transaction(tx -> tx.execute(
                        """
                insert into run.dead_letter (id, letter, value)
                select id, letter, decode(value, 'base64') from unnest($1::text[], $2::text[], $3::text[]) l (id, letter, value)
                on conflict do nothing""",
                        Columns.texts(letters, DeadLetter::id),
                        Columns.jsons(letters, letter -> letter.with("")),
                        Columns.texts(letters, DeadLetter::value))));
    }

    /** Oldest first. */
    Uni<Page<DeadLetterInfo>> list(long after, int limit) {
        return store.transaction(tx -> tx.list(
                        "select number, letter from run.dead_letter where letter is not null and number > $1 order by number limit $2",
                        row -> Map.entry(row.number(0), info(row.json(1, DeadLetter.class), null)),
                        after,
                        limit + 1L))
                .map(rows -> new Page<>(
                        rows.stream().limit(limit).map(Map.Entry::getValue).toList(),
                        rows.size() > limit ? rows.get(limit - 1).getKey().toString() : null));
    }

    Uni<DeadLetterInfo> show(String id) {
        return store.transaction(tx -> lock(tx, id))
                .map(letter -> info(letter, new String(letter.bytes(), StandardCharsets.UTF_8)));
    }

    /** Sends the record to its topic again. If it fails again, it comes back as a new letter. */
    Uni<DeadLetterInfo> replay(String id) {
        return close(id, letter -> {
            if (letter.truncated()) {
                throw Problems.conflict(
                        "the record of " + id + " was too large to be kept whole, so it can't be replayed");
            }
            // By its suffix, because the installation may have been restored under another prefix.
            Topic origin = Arrays.stream(Topic.values())
                    .filter(topic -> letter.topic().endsWith(topic.fullName("")))
                    .max(Comparator.comparingInt(topic -> topic.fullName("").length()))
                    .orElseThrow(() -> Problems.conflict("this release has no topic like " + letter.topic()));
            return publisher.send(List.of(letter.replay(origin)));
        });
    }

    Uni<DeadLetterInfo> discard(String id) {
        return close(id, letter -> Uni.createFrom().voidItem());
    }

    private Uni<DeadLetterInfo> close(String id, Function<DeadLetter, Uni<?>> first) {
        return store.transaction(tx -> lock(tx, id)
                        .call(first)
                        .call(() ->
                                tx.execute("update run.dead_letter set letter = null, value = null where id = $1", id)))
                .map(letter -> info(letter, null));
    }

    private static Uni<DeadLetter> lock(Tx tx, String reference) {
        String id = Logs.line(reference);
        return tx.first("""
                select letter, replace(encode(value, 'base64'), e'\\n', '') from run.dead_letter
                where id = $1 and letter is not null for update""", row -> row.json(0, DeadLetter.class).with(row.text(1)), id)
                .map(found -> found.orElseThrow(() -> new NotFoundException(
                        "no dead letter '" + id + "' is waiting; see ./assay dead-letters list")));
    }

    private static DeadLetterInfo info(DeadLetter letter, @Nullable String value) {
        return new DeadLetterInfo(
                letter.id(),
                letter.topic(),
                letter.partition(),
                letter.offset(),
                letter.key(),
                letter.cause(),
                letter.sentAt(),
                letter.truncated(),
                value);
    }
}
