package dev.assay.platform.messaging;

import dev.assay.platform.async.Workers;
import io.smallrye.mutiny.Uni;
import io.smallrye.reactive.messaging.MutinyEmitter;
import io.smallrye.reactive.messaging.kafka.api.OutgoingKafkaRecordMetadata;
import jakarta.inject.Singleton;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.apache.kafka.common.header.Headers;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.eclipse.microprofile.reactive.messaging.Channel;
import org.eclipse.microprofile.reactive.messaging.Message;
import org.eclipse.microprofile.reactive.messaging.OnOverflow;

/** Sends events to their topics. Events that follow from a change of stored state go through the outbox instead. */
@Singleton
public class Publisher {
    private final MutinyEmitter<byte[]> emitter;
    private final String prefix;

    Publisher(
            @Channel("assay-out") @OnOverflow(OnOverflow.Strategy.UNBOUNDED_BUFFER) MutinyEmitter<byte[]> emitter,
            @ConfigProperty(name = "assay.topics.prefix") String prefix) {
        this.emitter = emitter;
        this.prefix = prefix;
    }

    /** Ends when Kafka has acknowledged them all. */
    public Uni<Void> send(List<Event> events) {
        if (events.isEmpty()) {
            return Uni.createFrom().voidItem();
        }
        List<Uni<Void>> sends = events.stream()
                .map(event -> emitter.sendMessage(message(event)))
                .toList();
        return Workers.comingBack(Uni.combine().all().unis(sends).discardItems());
    }

    private Message<byte[]> message(Event event) {
        return Message.of(utf8(event.json()))
                .addMetadata(OutgoingKafkaRecordMetadata.<String>builder()
                        .withTopic(event.topic().fullName(prefix))
                        .withKey(event.key())
                        .withHeaders(headers(event))
                        .build());
    }

    /** CloudEvents in binary mode. They are set here because the connector's own support can drop the record's key. */
    private Headers headers(Event event) {
        Headers headers = new RecordHeaders().add("content-type", utf8("application/json"));
        event.topic()
                .eventType()
                .ifPresent(type -> headers.add("ce_specversion", utf8("1.0"))
                        .add("ce_id", utf8(event.id()))
                        .add("ce_source", utf8("/" + prefix))
                        .add("ce_type", utf8(type))
                        .add("ce_partitionkey", utf8(event.key())));
        return headers;
    }

    private static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
