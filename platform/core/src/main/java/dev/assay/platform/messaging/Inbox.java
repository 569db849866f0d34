package dev.assay.platform.messaging;

import dev.assay.contracts.Json;
import dev.assay.platform.async.Loops;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.jboss.logging.Logger;

/**
 * Hands a batch of records to a handler, and ends only when each has been handled or sent to the dead letters; the
 * offset is committed after that. Handlers see records again after a failure or a restart, so they must be idempotent.
 */
@Singleton
public class Inbox {
    private static final Logger LOG = Logger.getLogger(Inbox.class);
    private static final Duration FIRST_WAIT = Duration.ofMillis(100);
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(5);

    private final Publisher publisher;

    Inbox(Publisher publisher) {
        this.publisher = publisher;
    }

    public <T> Uni<Void> accept(
            ConsumerRecords<String, byte[]> records, Class<T> type, Function<List<T>, Uni<Void>> handler) {
        List<Read<T>> batch = new ArrayList<>();
        List<DeadLetter> unreadable = new ArrayList<>();
        for (ConsumerRecord<String, byte[]> record : records) {
            try {
                batch.add(new Read<>(record, Json.read(record.value(), type)));
            } catch (IllegalArgumentException e) {
                unreadable.add(DeadLetter.of(record, e));
            }
        }
        return Loops.each(unreadable, this::bury).chain(() -> handle(batch, handler));
    }

    /** A batch with a bad record in it is halved until that record stands alone. */
    private <T> Uni<Void> handle(List<Read<T>> batch, Function<List<T>, Uni<Void>> handler) {
        if (batch.isEmpty()) {
            return Uni.createFrom().voidItem();
        }
        List<T> values = batch.stream().map(Read::value).toList();
        int half = batch.size() / 2;
        return waitingOutOutages(batch.get(0).record().topic(), () -> handler.apply(values))
                .onFailure()
                .recoverWithUni(fault -> half == 0
                        ? bury(DeadLetter.of(batch.get(0).record(), fault))
                        : handle(batch.subList(0, half), handler)
                                .chain(() -> handle(batch.subList(half, batch.size()), handler)));
    }

    private Uni<Void> bury(DeadLetter letter) {
        LOG.errorf(
                "dead letter from %s, partition %d, offset %d: %s",
                letter.topic(), letter.partition(), letter.offset(), letter.cause());
        return waitingOutOutages(letter.topic(), () -> publisher.send(List.of(letter.event())));
    }

    private static Uni<Void> waitingOutOutages(String topic, Supplier<Uni<Void>> work) {
        AtomicBoolean reported = new AtomicBoolean();
        return Uni.createFrom()
                .deferred(work::get)
                .onFailure(failure -> !Faults.isInData(failure) && !reported.getAndSet(true))
                .invoke(outage -> LOG.warnf(outage, "a batch from %s failed, and is tried again until it works", topic))
                .onFailure(failure -> !Faults.isInData(failure))
                .retry()
                .withBackOff(FIRST_WAIT, LONGEST_WAIT)
                .indefinitely();
    }

    private record Read<T>(ConsumerRecord<String, byte[]> record, T value) {}
}
