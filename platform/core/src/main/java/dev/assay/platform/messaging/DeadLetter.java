package dev.assay.platform.messaging;

import dev.assay.contracts.Topic;
import java.util.Arrays;
import java.util.Base64;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.jspecify.annotations.Nullable;

/**
 * A record that could not be handled, and why.
 *
 * @param value its bytes, cut short if {@code truncated}; the whole record stays at its offset
 */
public record DeadLetter(
        String topic, int partition, long offset, @Nullable String key, String value, boolean truncated, String cause) {
    /** Base64 adds a third, and the letter must fit a record too. */
    private static final int MAX_VALUE_BYTES = 700_000;

    private static final int MAX_TEXT_CHARS = 2000;

    static DeadLetter of(ConsumerRecord<String, byte[]> record, Throwable cause) {
        byte[] value = record.value() == null ? new byte[0] : record.value();
        byte[] kept = Arrays.copyOf(value, Math.min(value.length, MAX_VALUE_BYTES));
        return new DeadLetter(
                record.topic(),
                record.partition(),
                record.offset(),
                record.key() == null ? null : shortened(record.key()),
                Base64.getEncoder().encodeToString(kept),
                kept.length < value.length,
                shortened(cause.toString()));
    }

    Event event() {
        return Event.of(Topic.DEAD_LETTERS, topic + "/" + partition + "/" + offset, this);
    }

    private static String shortened(String text) {
        return text.substring(0, Math.min(text.length(), MAX_TEXT_CHARS));
    }
}
