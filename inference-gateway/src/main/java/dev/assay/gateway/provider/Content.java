package dev.assay.gateway.provider;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Reply;
import dev.assay.contracts.inference.Reply.Finish;
import dev.assay.contracts.inference.Thinking;
import dev.assay.contracts.inference.ToolCall;
import dev.assay.contracts.inference.Usage;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a model said, in the words of any provider's API, fit for a table. */
record Content(String text, String reasoning, List<ToolCall> toolCalls, Finish finish) {
    private static final String SHORTENED = "\n[Assay kept no more of this.]";

    /** Empty when the body holds no reply, or one that is not known to have ended well. */
    static Optional<Content> of(JsonNode body, UnaryOperator<String> mask) {
        JsonNode message = body.path("content").isArray() ? body : body.at("/choices/0/message");
        Ending ending = Ending.of(body);
        if (ending == Ending.BROKEN || ending == Ending.UNKNOWN || (ending == Ending.WHOLE && !message.isObject())) {
            return Optional.empty();
        }

        JsonNode content = message.path("content");
        Thinking tagged = Thinking.split(content.isArray() ? joined(content, "text") : content.asText(""));
        String reasoning = Stream.of(
                        message.path("reasoning_content").asText(""),
                        message.path("reasoning").asText(""),
                        joined(message.path("reasoning_details"), "text"),
                        joined(message.path("reasoning_details"), "summary"),
                        joined(content, "thinking"),
                        tagged.reasoning())
                .filter(text -> !text.isBlank())
                .findFirst()
                .orElse("");
        String refusal = message.path("refusal").asText("");
        Finish finish = ending == Ending.REFUSED || !refusal.isBlank()
                ? Finish.REFUSED
                : ending == Ending.CUT_OFF || tagged.unfinished() ? Finish.CUT_OFF : Finish.COMPLETE;
        UnaryOperator<String> clean = text -> wellFormed(mask.apply(text));
        return Optional.of(new Content(
                clean.apply(refusal.isBlank() ? tagged.answer() : refusal),
                clean.apply(reasoning),
                toolCalls(message).map(call -> ToolCall.read(call, clean)).toList(),
                finish));
    }

    /** OpenAI's list, or else its older single call, and Anthropic's blocks. */
    private static Stream<JsonNode> toolCalls(JsonNode message) {
        JsonNode listed = message.path("tool_calls");
        return Stream.concat(
                        listed.isArray() && !listed.isEmpty()
                                ? listed.valueStream()
                                : Stream.of(message.path("function_call"))
                                        .filter(call ->
                                                !call.path("name").asText("").isEmpty()),
                        message.path("content")
                                .valueStream()
                                .filter(block -> block.path("type").asText().endsWith("tool_use")))
                .filter(JsonNode::isObject);
    }

    /** Ends the text at the first of the sequences, for a model that won't do so itself. */
    Content stoppedAt(List<String> sequences) {
        return sequences.stream()
                .filter(sequence -> !sequence.isEmpty() && text.contains(sequence))
                .map(text::indexOf)
                .min(Comparator.naturalOrder())
                .map(end -> new Content(
                        text.substring(0, end),
                        reasoning,
                        toolCalls,
                        finish == Finish.CUT_OFF ? Finish.COMPLETE : finish))
                .orElse(this);
    }

    /**
     * Within {@link Reply#MAX_CONTENT_BYTES}. Only what no score depends on is shortened: the reasoning first, and then
     * the text of a reply that was cut off or refused. Empty if that is not enough.
     */
    Optional<Content> fitted() {
        int room = Reply.MAX_CONTENT_BYTES
                - (toolCalls.isEmpty() ? 0 : Json.write(toolCalls).getBytes(StandardCharsets.UTF_8).length);
        if (room < (finish == Finish.COMPLETE ? jsonBytes(text) : 0)) {
            return Optional.empty();
        }
        String kept = shortened(text, room);
        return Optional.of(new Content(kept, shortened(reasoning, room - jsonBytes(kept)), toolCalls, finish));
    }

    Reply reply(Usage usage, long latencyMs, @Nullable String version) {
        return new Reply(
                        text,
                        reasoning.isEmpty() ? null : reasoning,
                        finish.given(toolCalls),
                        usage,
                        latencyMs,
                        version,
                        false)
                .withToolCalls(toolCalls);
    }

    /** PostgreSQL refuses NUL, and UTF-8 has no half of a surrogate pair. */
    static String wellFormed(String text) {
        StringBuilder result = new StringBuilder(text.length());
        text.codePoints()
                .forEach(c ->
                        result.appendCodePoint((c == 0 || Character.getType(c) == Character.SURROGATE) ? 0xFFFD : c));
        return result.toString();
    }

    private static String joined(JsonNode blocks, String field) {
        return blocks.valueStream()
                .map(block -> block.path(field))
                .map(value -> value.isArray() ? joined(value, "text") : value.asText(""))
                .collect(Collectors.joining());
    }

    private static String shortened(String text, int maxBytes) {
        int room = maxBytes - jsonBytes(SHORTENED);
        return jsonBytes(text) <= maxBytes ? text : room < 0 ? "" : prefix(text, room) + SHORTENED;
    }

    private static String prefix(String text, int maxBytes) {
        int bytes = 0;
        for (int i = 0; i < text.length(); i++) {
            bytes += jsonBytes(text.charAt(i));
            if (bytes > maxBytes) {
                return text.substring(0, Character.isLowSurrogate(text.charAt(i)) ? i - 1 : i);
            }
        }
        return text;
    }

    private static int jsonBytes(String text) {
        return text.chars().map(c -> jsonBytes((char) c)).sum();
    }

    /** At most. */
    private static int jsonBytes(char c) {
        if ("\"\\\n\r\t".indexOf(c) >= 0) {
            return 2;
        }
        return c < ' ' ? 6 : c < 0x80 ? 1 : (c < 0x800 || Character.isSurrogate(c)) ? 2 : 3;
    }
}
