package dev.assay.platform.messaging;

import dev.assay.contracts.Json;
import dev.assay.contracts.Topic;
import java.nio.charset.StandardCharsets;

/**
 * A record for a topic, ready to be sent.
 *
 * @param id on a public topic, the CloudEvent's id; a repeat must keep it
 */
public record Event(Topic topic, String key, String id, String json) {
    /** Kafka's default limit of 1 MiB, less room for the key and headers. */
    private static final int MAX_BYTES = 1_040_000;

    public Event {
        // A character takes at most three bytes, so most records need no encoding to be measured.
        if (json.length() > MAX_BYTES / 3 && json.getBytes(StandardCharsets.UTF_8).length > MAX_BYTES) {
            throw new IllegalArgumentException("the record " + key + " is too large for the topic " + topic);
        }
    }

    public static Event of(Topic topic, String key, Object payload) {
        return of(topic, key, key, payload);
    }

    public static Event of(Topic topic, String key, String id, Object payload) {
        return new Event(topic, key, id, Json.write(payload));
    }
}
