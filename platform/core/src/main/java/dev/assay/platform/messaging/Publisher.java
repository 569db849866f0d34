package dev.assay.platform.messaging;

import dev.assay.contracts.Topic;
import dev.assay.platform.async.Workers;
import dev.assay.platform.telemetry.Traces;
import io.opentelemetry.api.trace.Span;
import io.smallrye.mutiny.Uni;
import io.smallrye.reactive.messaging.MutinyEmitter;
import io.smallrye.reactive.messaging.kafka.api.OutgoingKafkaRecordMetadata;
import jakarta.inject.Singleton;
import java.nio.charset.StandardCharsets;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.apache.kafka.common.header.Headers;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.eclipse.microprofile.reactive.messaging.Channel;
import org.eclipse.microprofile.reactive.messaging.Message;
import org.eclipse.microprofile.reactive.messaging.OnOverflow;

/** Sends events to their topics. Events that follow from a change of stored state go through the outbox instead. */
@Singleton
public class Publisher {
    /** Their keys name a trial or a part of a build. */
    private static final Set<Topic> TRACED = EnumSet.of(
            Topic.PERSONA_REQUESTS,
            Topic.DIALOGUE_REQUESTS,
            Topic.PERSONAS,
            Topic.ITEMS,
            Topic.INFERENCE_REQUESTS,
            Topic.RUN_RESULTS,
            Topic.DIALOGUE_RESULTS,
            Topic.ANSWERS,
            Topic.SCORES);

    private final MutinyEmitter<byte[]> emitter;
    private final Traces traces;
    private final String prefix;

    Publisher(
            @Channel("assay-out") @OnOverflow(OnOverflow.Strategy.UNBOUNDED_BUFFER) MutinyEmitter<byte[]> emitter,
            @ConfigProperty(name = "assay.topics.prefix") String prefix,
            Traces traces) {
        this.traces = traces;
        this.emitter = emitter;
        this.prefix = prefix;
    }

    /** Ends when Kafka has acknowledged them all. */
    public Uni<Void> send(List<Event> events) {
        if (events.isEmpty()) {
            return Uni.createFrom().voidItem();
        }
        List<Uni<Void>> sends = events.stream().map(this::send).toList();
        return Workers.comingBack(Uni.combine().all().unis(sends).discardItems());
    }

    private Uni<Void> send(Event event) {
        Headers headers = headers(event);
        Span span = TRACED.contains(event.topic())
                ? traces.sending(event.topic().fullName(prefix), event.key(), headers)
                : Span.getInvalid();
        Uni<Void> sent = emitter.sendMessage(message(event, headers));
        return span.isRecording()
                ? sent.onTermination()
                        .invoke((unused, failure, cancelled) -> Traces.end(
                                span,
                                failure == null ? null : failure.getClass().getName()))
                : sent;
    }

    private Message<byte[]> message(Event event, Headers headers) {
        return Message.of(utf8(event.json()))
                .addMetadata(OutgoingKafkaRecordMetadata.<String>builder()
                        .withTopic(event.topic().fullName(prefix))
                        .withKey(event.key())
                        .withHeaders(headers)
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
