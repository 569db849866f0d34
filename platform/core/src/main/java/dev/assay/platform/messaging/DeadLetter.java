package dev.assay.platform.messaging;

import dev.assay.contracts.Ids;
import dev.assay.contracts.Topic;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.Arrays;
import java.util.Base64;
import java.util.Objects;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.header.Header;
import org.jspecify.annotations.Nullable;

/**
 * A record that could not be handled, and why.
 *
 * @param eventId its CloudEvent id, on a public topic
 * @param value its bytes, cut short if {@code truncated}; the whole record stays at its offset
 */
public record DeadLetter(
        String topic,
        int partition,
        long offset,
        Instant sentAt,
        @Nullable String key,
        @Nullable String eventId,
        String value,
        boolean truncated,
        String cause) {
    /** Base64 adds a third, and the letter must fit a record too. */
    private static final int MAX_VALUE_BYTES = 700_000;

    private static final int MAX_TEXT_CHARS = 2000;

    static DeadLetter of(ConsumerRecord<String, byte[]> record, Throwable cause) {
        byte[] value = record.value() == null ? new byte[0] : record.value();
        byte[] kept = Arrays.copyOf(value, Math.min(value.length, MAX_VALUE_BYTES));
        Header id = record.headers().lastHeader("ce_id");
        return new DeadLetter(
                record.topic(),
                record.partition(),
                record.offset(),
                Instant.ofEpochMilli(record.timestamp()),
                record.key() == null ? null : shortened(record.key()),
                id == null || id.value() == null ? null : shortened(new String(id.value(), StandardCharsets.UTF_8)),
                Base64.getEncoder().encodeToString(kept),
                kept.length < value.length,
                shortened(cause.toString()));
    }

    /** Offsets begin anew when an installation is restored to another Kafka, so the time is part of it. */
    public String id() {
        return "d" + Ids.of(topic, partition, offset, sentAt).substring(0, 11);
    }

    public DeadLetter with(String otherValue) {
        return new DeadLetter(topic, partition, offset, sentAt, key, eventId, otherValue, truncated, cause);
    }

    public byte[] bytes() {
        return Base64.getDecoder().decode(value);
    }

    /** The record once more, for the topic that it came from. */
    public Event replay(Topic origin) {
        String again = Objects.requireNonNullElse(key, id());
        return new Event(
                origin, again, Objects.requireNonNullElse(eventId, again), new String(bytes(), StandardCharsets.UTF_8));
    }

    Event event() {
        return Event.of(Topic.DEAD_LETTERS, topic + "/" + partition + "/" + offset, this);
    }

    private static String shortened(String text) {
        return text.substring(0, Math.min(text.length(), MAX_TEXT_CHARS));
    }
}
