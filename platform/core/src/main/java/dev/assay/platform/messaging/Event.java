package dev.assay.platform.messaging;

import dev.assay.contracts.BadInput;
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

    /** The key goes twice and the id once, at up to three bytes a character. */
    private static final int MAX_KEY_CHARS = 800;

    public Event {
        if (key.length() > MAX_KEY_CHARS || id.length() > MAX_KEY_CHARS) {
            throw new BadInput("a record's key or id may hold " + MAX_KEY_CHARS + " characters");
        }
        if (!fits(json)) {
            throw new BadInput("the record " + key + " is over the 1 MiB that the topic " + topic.suffix() + " takes");
        }
    }

    public static boolean fits(String json) {
        // A character takes at most three bytes, so most records need no encoding to be measured.
        return json.length() <= MAX_BYTES / 3 || json.getBytes(StandardCharsets.UTF_8).length <= MAX_BYTES;
    }

    public static Event of(Topic topic, String key, Object payload) {
        return of(topic, key, key, payload);
    }

    public static Event of(Topic topic, String key, String id, Object payload) {
        return new Event(topic, key, id, Json.write(payload));
    }
}
