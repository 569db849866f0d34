package dev.assay.e2e.provider;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.Json;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A whole response as the server-sent events that its API would stream. */
final class Events {
    private static final Pattern PIECE = Pattern.compile("(?s).{1,5}");

    private final StringBuilder stream = new StringBuilder(": keep-alive\n\n");

    private Events() {}

    static String of(ObjectNode body) {
        Events events = new Events();
        if (body.has("choices")) {
            events.openAi(body);
        } else {
            events.anthropic(body);
        }
        return events.stream.toString();
    }

    private void openAi(ObjectNode body) {
        JsonNode message = body.at("/choices/0/message");
        for (String field : List.of("reasoning_content", "content")) {
            pieces(message.path(field).asText("")).forEach(piece -> delta(Map.of(field, piece)));
        }
        for (int index = 0; index < message.path("tool_calls").size(); index++) {
            ObjectNode call = message.path("tool_calls").path(index).deepCopy();
            String arguments = call.withObject("function").remove("arguments").asText();
            delta(Map.of("tool_calls", List.of(call.put("index", index))));
            for (String piece : pieces(arguments)) {
                delta(Map.of("tool_calls", List.of(Map.of("index", index, "function", Map.of("arguments", piece)))));
            }
        }
        send(Map.of("choices", List.of(Map.of("finish_reason", body.at("/choices/0/finish_reason")))));
        send(Map.of("choices", List.of(), "model", body.path("model"), "usage", body.path("usage")));
        stream.append("data: [DONE]\n\n");
    }

    private void delta(Map<String, ?> fields) {
        send(Map.of("choices", List.of(Map.of("index", 0, "delta", fields))));
    }

    private void anthropic(ObjectNode body) {
        Map<String, ?> begun = Map.of("input_tokens", body.at("/usage/input_tokens"), "output_tokens", 1);
        send(Map.of("type", "message_start", "message", Map.of("model", body.path("model"), "usage", begun)));
        for (int index = 0; index < body.path("content").size(); index++) {
            ObjectNode block = body.path("content").path(index).deepCopy();
            boolean tool = block.has("input");
            String field = tool ? "partial_json" : block.path("type").asText();
            String whole = tool
                    ? block.replace("input", Json.object()).toString()
                    : block.remove(field).asText();
            send(Map.of("type", "content_block_start", "index", index, "content_block", block));
            for (String piece : pieces(whole)) {
                send(Map.of("type", "content_block_delta", "index", index, "delta", Map.of(field, piece)));
            }
        }
        ObjectNode usage = body.withObject("usage").deepCopy().without("input_tokens");
        send(Map.of("type", "message_delta", "delta", Map.of("stop_reason", body.path("stop_reason")), "usage", usage));
        send(Map.of("type", "message_stop"));
    }

    private void send(Map<String, ?> event) {
        if (event.containsKey("type")) {
            stream.append("event: ").append(event.get("type")).append('\n');
        }
        stream.append("data: ").append(Json.write(event)).append("\n\n");
    }

    private static List<String> pieces(String text) {
        return PIECE.matcher(text).results().map(MatchResult::group).toList();
    }
}
