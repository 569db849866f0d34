package dev.assay.contracts.events;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.Topic;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;

/** The JSON Schemas of the public topics' events. */
public final class EventSchemas {
    private static final String REF = "$ref";

    private EventSchemas() {}

    public static ObjectNode of(Topic topic) {
        return read("/schemas/" + topic.eventType().orElseThrow() + ".json");
    }

    /** With its definitions in the places that refer to them, so that it can stand inside another document. */
    static ObjectNode read(String resource) {
        try (InputStream file = Objects.requireNonNull(EventSchemas.class.getResourceAsStream(resource), resource)) {
            ObjectNode written = Json.read(file.readAllBytes(), ObjectNode.class);
            ObjectNode schema = written.deepCopy().without(List.of("$schema", "$defs"));
            resolve(schema, written);
            return schema;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void resolve(JsonNode node, JsonNode root) {
        if (node instanceof ObjectNode schema && schema.has(REF)) {
            root.requiredAt(schema.remove(REF).asText().substring("#".length()))
                    .properties()
                    .forEach(keyword -> schema.putIfAbsent(
                            keyword.getKey(), keyword.getValue().deepCopy()));
        }
        node.forEach(child -> resolve(child, root));
    }
}
