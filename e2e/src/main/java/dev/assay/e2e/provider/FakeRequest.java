package dev.assay.e2e.provider;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Message;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A call as the fake provider received it.
 *
 * @param uri the path and query
 * @param headers by their names in lower case
 */
public record FakeRequest(String uri, Map<String, String> headers, JsonNode body) {

    /** In order, with Anthropic's separate system prompt first. */
    public List<Message> messages() {
        Stream<Message> system = Stream.ofNullable(body.get("system")).map(text -> Message.system(text(text)));
        Stream<Message> turns = body.path("messages")
                .valueStream()
                .map(turn -> new Message(Json.read(turn.path("role"), Message.Role.class), text(turn.path("content"))));
        return Stream.concat(system, turns).toList();
    }

    /** The last message, or the last text to embed. */
    public String prompt() {
        List<String> texts = texts();
        return texts.isEmpty() ? "" : texts.get(texts.size() - 1);
    }

    /** The contents of the messages, or the texts to embed. */
    public List<String> texts() {
        JsonNode input = body.path("input");
        if (input.isMissingNode()) {
            return messages().stream().map(Message::content).toList();
        }
        return input.isArray() ? input.valueStream().map(JsonNode::asText).toList() : List.of(input.asText());
    }

    /** The key, from the header that this route's provider reads. */
    public String key() {
        if (isAnthropic() || uri.startsWith("/openai/")) {
            return headers.getOrDefault(isAnthropic() ? "x-api-key" : "api-key", "");
        }
        return headers.getOrDefault("authorization", "").replaceFirst("^Bearer ", "");
    }

    boolean isAnthropic() {
        return uri.contains("/v1/messages");
    }

    boolean isEmbedding() {
        return uri.contains("/embeddings");
    }

    long inputTokens() {
        return texts().stream().mapToLong(FakeRequest::tokens).sum();
    }

    int maxTokens() {
        return body.path("max_tokens").asInt(body.path("max_completion_tokens").asInt(Integer.MAX_VALUE));
    }

    /** A token is three characters here, so that the count differs from the gateway's estimate. */
    static long tokens(String text) {
        return (text.length() + 2L) / 3;
    }

    private static String text(JsonNode content) {
        return content.isArray()
                ? content.valueStream()
                        .map(block -> block.path("text").asText())
                        .collect(Collectors.joining())
                : content.asText();
    }
}
