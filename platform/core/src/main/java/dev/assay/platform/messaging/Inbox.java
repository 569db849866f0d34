package dev.assay.platform.messaging;

import dev.assay.contracts.Json;
import dev.assay.contracts.Topic;
import dev.assay.platform.async.Loops;
import dev.assay.platform.telemetry.Traces;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import io.opentelemetry.api.trace.Span;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.common.TopicPartition;
import org.jboss.logging.Logger;

/**
 * Hands a batch of records to a handler, and ends only when each has been handled or sent to the dead letters; the
 * offset is committed after that. Handlers see records again after a failure or a restart, so they must be idempotent.
 */
@Singleton
public class Inbox {
    private static final Logger LOG = Logger.getLogger(Inbox.class);
    private static final Duration[] BUCKETS = LongStream.of(5, 20, 50, 200, 500, 2000, 5000, 20_000)
            .mapToObj(Duration::ofMillis)
            .toArray(Duration[]::new);

    private final Publisher publisher;
    private final MeterRegistry meters;
    private final Traces traces;
    private final Outages outages;

    Inbox(Publisher publisher, MeterRegistry meters, Traces traces, Outages outages) {
        this.publisher = publisher;
        this.meters = meters;
        this.traces = traces;
        this.outages = outages;
    }

    public <T> Uni<Void> accept(
            ConsumerRecords<String, byte[]> records, Class<T> type, Function<List<T>, Uni<Void>> handler) {
        List<Read<T>> batch = new ArrayList<>();
        List<DeadLetter> unreadable = new ArrayList<>();
        for (ConsumerRecord<String, byte[]> record : records) {
            try {
                batch.add(new Read<>(record, Json.read(record.value(), type)));
            } catch (IllegalArgumentException | StackOverflowError e) {
                unreadable.add(DeadLetter.of(record, e));
            }
        }
        Timer.Sample time = Timer.start();
        List<Span> spans = traces.processing(records);
        return Loops.each(unreadable, this::bury)
                .chain(() -> handle(batch, handler))
                .invoke(() -> {
                    spans.forEach(Span::end);
                    measure(records, time);
                });
    }

    /** A channel reads one topic. */
    private void measure(ConsumerRecords<String, byte[]> records, Timer.Sample time) {
        records.partitions().stream().findAny().map(TopicPartition::topic).ifPresent(topic -> {
            meters.counter("assay.records.handled", "topic", topic).increment(records.count());
            time.stop(Timer.builder("assay.batch.duration")
                    .tag("topic", topic)
                    .serviceLevelObjectives(BUCKETS)
                    .register(meters));
        });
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
        meters.counter("assay.dead.letters", "topic", letter.topic()).increment();
        // A letter about a letter could be followed by another without end.
        return letter.topic().endsWith(Topic.DEAD_LETTERS.fullName(""))
                ? Uni.createFrom().voidItem()
                : waitingOutOutages(letter.topic(), () -> publisher.send(List.of(letter.event())));
    }

    private Uni<Void> waitingOutOutages(String topic, Supplier<Uni<Void>> work) {
        return outages.waitOut("a batch from " + topic, work);
    }

    private record Read<T>(ConsumerRecord<String, byte[]> record, T value) {}
}
