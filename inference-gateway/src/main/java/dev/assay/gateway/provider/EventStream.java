package dev.assay.gateway.provider;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.Json;
import java.io.IOException;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Joins the server-sent events of OpenAI's or Anthropic's API into the body that a call without a stream gets. */
final class EventStream {
    private static final String DATA = "data:";
    private static final String DONE = "[DONE]";

    /** These come whole, and some servers repeat them in every event. Any other text comes in pieces. */
    private static final Set<String> WHOLE = Set.of("id", "type", "role", "name");

    private final ObjectNode body = Json.object();

    /** Anthropic's content blocks or OpenAI's tool calls, by the index that the events give them. */
    private final Map<Integer, ObjectNode> parts = new HashMap<>();

    /** Kept apart until the end, so that joining takes time in step with the length. */
    private final IdentityHashMap<ObjectNode, Map<String, StringBuilder>> texts = new IdentityHashMap<>();

    private EventStream() {}

    /** Empty if the text holds no event. A stream that breaks off ends with the finish reason {@code error}. */
    static Optional<JsonNode> join(String text, ObjectMapper json) {
        List<String> data = text.lines()
                .filter(line -> line.startsWith(DATA))
                .map(line -> line.substring(DATA.length()).strip())
                .toList();
        if (data.isEmpty()) {
            return Optional.empty();
        }
        EventStream stream = new EventStream();
        boolean readable = true;
        String events = data.stream().takeWhile(line -> !line.equals(DONE)).collect(Collectors.joining("\n"));
        try (JsonParser parser = json.createParser(events)) {
            while (parser.nextToken() != null) {
                stream.add(parser.readValueAsTree());
            }
        } catch (IOException halfAnEvent) {
            readable = false;
        }
        return Optional.of(stream.end(readable, data.contains(DONE)));
    }

    private JsonNode end(boolean readable, boolean done) {
        texts.forEach((owner, fields) -> fields.forEach((name, pieces) -> owner.put(name, pieces.toString())));
        if (!readable || (!done && Ending.reason(body).isEmpty())) {
            choice().put("finish_reason", "error");
        }
        return body;
    }

    private void add(JsonNode event) {
        switch (event.path("type").asText()) {
            case "message_start" -> {
                overlay(body, event.path("message"));
                body.putArray("content");
            }
            case "content_block_start" -> overlay(block(event), event.path("content_block"));
            case "content_block_delta" -> blockDelta(block(event), event.path("delta"));
            case "message_delta" -> keep(event.path("delta"), body, "stop_reason");
            default -> event.path("choices").valueStream().findFirst().ifPresent(this::choiceDelta);
        }
        keep(event, body, "model");
        keep(event, body, "error");
        if (event.path("usage").isObject()) {
            overlay(object(body, "usage"), event.path("usage"));
        }
    }

    private ObjectNode block(JsonNode event) {
        return parts.computeIfAbsent(
                event.path("index").asInt(), index -> list(body, "content").addObject());
    }

    private void blockDelta(ObjectNode block, JsonNode delta) {
        append(block, "text", delta.path("text"));
        append(block, "thinking", delta.path("thinking"));
        append(block, "input", delta.path("partial_json"));
    }

    private void choiceDelta(JsonNode given) {
        ObjectNode choice = choice();
        keep(given, choice, "finish_reason");
        keep(given, choice, "error");
        ObjectNode message = object(choice, "message");
        if (given.path("delta").isObject()) {
            merge(message, given.path("delta"));
        } else {
            overlay(message, given.path("message"));
        }
    }

    private void merge(ObjectNode into, JsonNode delta) {
        delta.forEachEntry((name, value) -> {
            if (name.equals("tool_calls")) {
                value.forEach(call -> merge(toolCall(into, call), call));
            } else if (value.isObject()) {
                merge(object(into, name), value);
            } else if (value instanceof ArrayNode more) {
                list(into, name).addAll(more);
            } else if (value.isTextual() && !WHOLE.contains(name)) {
                append(into, name, value);
            } else {
                keep(delta, into, name);
            }
        });
    }

    /** Gemini gives every call the same index, so another id also begins another call. */
    private ObjectNode toolCall(ObjectNode message, JsonNode delta) {
        String id = delta.path("id").asText("");
        return parts.compute(
                delta.path("index").asInt(),
                (index, open) -> open != null
                                && (id.isEmpty() || id.equals(open.path("id").asText(id)))
                        ? open
                        : list(message, "tool_calls").addObject());
    }

    private void append(ObjectNode owner, String name, JsonNode piece) {
        if (!piece.asText("").isEmpty()) {
            texts.computeIfAbsent(owner, unused -> new HashMap<>())
                    .computeIfAbsent(
                            name, unused -> new StringBuilder(owner.path(name).asText("")))
                    .append(piece.asText());
        }
    }

    private ObjectNode choice() {
        ArrayNode choices = list(body, "choices");
        return choices.path(0) instanceof ObjectNode first ? first : choices.insertObject(0);
    }

    private static void overlay(ObjectNode into, JsonNode fields) {
        fields.forEachEntry((name, value) -> keep(fields, into, name));
    }

    /** A later event's null or empty text does not undo what an earlier one said. */
    private static void keep(JsonNode from, ObjectNode into, String name) {
        JsonNode value = from.path(name);
        if (value.isContainerNode() || !value.asText("").isEmpty()) {
            into.set(name, value);
        }
    }

    private static ObjectNode object(ObjectNode owner, String name) {
        return owner.get(name) instanceof ObjectNode found ? found : owner.putObject(name);
    }

    private static ArrayNode list(ObjectNode owner, String name) {
        return owner.get(name) instanceof ArrayNode found ? found : owner.putArray(name);
    }
}
