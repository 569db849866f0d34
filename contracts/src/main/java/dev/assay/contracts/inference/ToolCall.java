package dev.assay.contracts.inference;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.assay.contracts.Json;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A model's call of a tool.
 *
 * @param arguments as a rule an object; the model's text if that is not JSON
 * @param ran true if the provider ran the tool itself, and the model went on with its result; otherwise absent
 */
public record ToolCall(
        @Nullable String id,
        String name,
        JsonNode arguments,
        @Nullable Boolean ran) {

    /** Deeper arguments stay text, or the records that hold them could pass what a JSON reader takes. */
    private static final int DEEPEST = 64;

    private static final ObjectMapper ARGUMENTS = new ObjectMapper(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(DEEPEST)
                            .build())
                    .build())
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    /** Reads a call as OpenAI, Anthropic or Assay's export spells it. Each text in it passes through {@code clean}. */
    public static ToolCall read(JsonNode given, UnaryOperator<String> clean) {
        JsonNode call = Stream.of(given.path("function"), given.path("custom"))
                .filter(JsonNode::isObject)
                .findFirst()
                .orElse(given);
        boolean ran =
                given.path("ran").asBoolean() || given.path("type").asText().endsWith("_tool_use");
        return new ToolCall(
                given.hasNonNull("id") ? clean.apply(given.path("id").asText()) : null,
                clean.apply(call.path("name").asText("")),
                cleaned(parsed(call.path(call.has("input") ? "input" : "arguments")), clean),
                ran ? true : null);
    }

    /** Whether the model stopped to wait for the result of any of them. */
    public static boolean anyPending(List<ToolCall> calls) {
        return calls.stream().anyMatch(call -> !Boolean.TRUE.equals(call.ran));
    }

    private static JsonNode parsed(JsonNode arguments) {
        String text = arguments.isContainerNode() ? arguments.toString() : arguments.asText("");
        if (text.isBlank()) {
            return Json.object();
        }
        try {
            JsonNode value = ARGUMENTS.readTree(text);
            return value.isContainerNode() ? value : TextNode.valueOf(text);
        } catch (JsonProcessingException notJson) {
            return TextNode.valueOf(text);
        }
    }

    private static JsonNode cleaned(JsonNode value, UnaryOperator<String> clean) {
        if (value.isObject()) {
            ObjectNode copy = Json.object();
            value.forEachEntry((name, inner) -> copy.set(clean.apply(name), cleaned(inner, clean)));
            return copy;
        }
        if (value.isArray()) {
            return Json.MAPPER
                    .createArrayNode()
                    .addAll(value.valueStream()
                            .map(inner -> cleaned(inner, clean))
                            .toList());
        }
        return value.isTextual() ? TextNode.valueOf(clean.apply(value.asText())) : value;
    }
}
