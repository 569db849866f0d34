package dev.assay.contracts.events;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.Documents;
import dev.assay.contracts.Json;
import dev.assay.contracts.Topic;

/** Describes the public topics. It is made from {@link Topic} and the schemas, so it can't disagree with them. */
public final class AsyncApi {
    private static final String DOCUMENT = """
            asyncapi: 3.0.0
            info:
              title: Assay
              version: '1'
              description: >-
                CloudEvents in binary mode. An event may come twice, with the same ce_id. Order is not promised; where
                events have a sequence, the highest wins. A version only gains fields.
              license: {name: Apache-2.0}
            defaultContentType: application/json
            """;

    private static final String MESSAGE = """
            name: %1$s
            contentType: application/json
            headers:
              type: object
              required: [ce_specversion, ce_id, ce_source, ce_type, ce_partitionkey, content-type]
              properties:
                ce_specversion: {const: '1.0'}
                ce_id: {type: string, minLength: 1, description: The same in a repeat and in a replay.}
                ce_source: {const: '/%2$s'}
                ce_type: {const: %1$s}
                ce_partitionkey: {type: string, description: The record's key.}
                content-type: {const: application/json}
            bindings:
              kafka:
                key: {type: string, description: The event's %3$s.}
            """;

    private AsyncApi() {}

    /** The field of an event that is its record's key. */
    public static String keyField(Topic topic) {
        return switch (topic) {
            case SCORES -> "trial";
            case METRICS, RUNS -> "run";
            case ALERTS -> "schedule";
            case BARS, NEWS -> "symbol";
            default -> throw new IllegalArgumentException("the topic " + topic + " has no public key");
        };
    }

    public static ObjectNode document(String prefix) {
        ObjectNode document = (ObjectNode) Documents.parse(DOCUMENT, "AsyncAPI");
        ObjectNode channels = document.putObject("channels");
        ObjectNode operations = document.putObject("operations");
        for (Topic topic : Topic.published()) {
            String channel = "#/channels/" + topic.suffix();
            channels.set(topic.suffix(), channel(topic, prefix));
            ObjectNode operation =
                    operations.putObject("send." + topic.suffix()).put("action", "send");
            operation.putObject("channel").put("$ref", channel);
            operation
                    .putArray("messages")
                    .addObject()
                    .put("$ref", channel + "/messages/" + topic.eventType().orElseThrow());
        }
        return document;
    }

    private static ObjectNode channel(Topic topic, String prefix) {
        String type = topic.eventType().orElseThrow();
        ObjectNode schema = EventSchemas.of(topic);
        ObjectNode channel = Json.object()
                .put("address", topic.fullName(prefix))
                .put("description", schema.required("description").asText());
        ObjectNode message = (ObjectNode) Documents.parse(MESSAGE.formatted(type, prefix, keyField(topic)), type);
        channel.putObject("messages").set(type, message.set("payload", schema));
        channel.putObject("bindings")
                .putObject("kafka")
                .put("partitions", topic.partitions())
                .putObject("topicConfiguration")
                .put("retention.ms", topic.retention().toMillis());
        return channel;
    }
}
