package dev.assay.e2e.provider;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.inference.ToolCall;
import java.util.List;
import java.util.regex.Pattern;

/** What a fake model produced for a call, and how each API spells it. */
record Generation(
        FakeRequest request, String model, String text, String reasoning, Ending ending, List<ToolCall> toolCalls) {
    private static final int DIMENSIONS = 16;

    Generation(FakeRequest request, String model, String text, String reasoning, Ending ending) {
        this(request, model, text, reasoning, ending, List.of());
    }

    enum Ending {
        STOP("stop", "end_turn"),
        TOOL("tool_calls", "tool_use"),
        LENGTH("length", "max_tokens"),
        REFUSAL("content_filter", "refusal"),
        ERROR("error", "error");

        private final String openAi;
        private final String anthropic;

        Ending(String openAi, String anthropic) {
            this.openAi = openAi;
            this.anthropic = anthropic;
        }
    }

    long outputTokens() {
        return FakeRequest.tokens(text) + FakeRequest.tokens(reasoning);
    }

    ObjectNode json() {
        ObjectNode body = Json.object().put("id", "fake").put("model", model + "-v1");
        return request.isEmbedding() ? embeddings(body) : request.isAnthropic() ? anthropic(body) : openAi(body);
    }

    /** Counts of hashed words, so texts that share words lie close together. */
    static float[] vector(String text) {
        float[] vector = new float[DIMENSIONS];
        Pattern.compile("\\s+")
                .splitAsStream(text)
                .forEach(word -> vector[Math.floorMod(word.hashCode(), DIMENSIONS)]++);
        return vector;
    }

    private ObjectNode openAi(ObjectNode body) {
        ObjectNode message = body.putArray("choices")
                .addObject()
                .put("index", 0)
                .put("finish_reason", ending.openAi)
                .putObject("message")
                .put("role", "assistant")
                .put("content", text.isEmpty() ? null : text);
        if (!reasoning.isEmpty()) {
            message.put("reasoning_content", reasoning);
        }
        toolCalls.forEach(call -> message.withArray("tool_calls")
                .addObject()
                .put("id", call.id())
                .put("type", "function")
                .putObject("function")
                .put("name", call.name())
                .put("arguments", call.arguments().toString()));
        body.putObject("usage")
                .put("prompt_tokens", request.inputTokens())
                .put("completion_tokens", outputTokens())
                .put("total_tokens", request.inputTokens() + outputTokens())
                .putObject("completion_tokens_details")
                .put("reasoning_tokens", FakeRequest.tokens(reasoning));
        return body;
    }

    private ObjectNode anthropic(ObjectNode body) {
        body.put("type", "message").put("role", "assistant").put("stop_reason", ending.anthropic);
        ArrayNode content = body.putArray("content");
        if (!reasoning.isEmpty()) {
            content.addObject()
                    .put("type", "thinking")
                    .put("thinking", reasoning)
                    .put("signature", "fake");
        }
        if (!text.isEmpty()) {
            content.addObject().put("type", "text").put("text", text);
        }
        toolCalls.forEach(call -> content.addObject()
                .put("type", "tool_use")
                .put("id", call.id())
                .put("name", call.name())
                .set("input", call.arguments()));
        body.putObject("usage")
                .put("input_tokens", request.inputTokens())
                .put("output_tokens", outputTokens())
                .putObject("output_tokens_details")
                .put("thinking_tokens", FakeRequest.tokens(reasoning));
        return body;
    }

    /** Last first, and without the index 0, since a client must cope with both. */
    private ObjectNode embeddings(ObjectNode body) {
        ArrayNode data = body.putArray("data");
        List<String> texts = request.texts();
        for (int index = texts.size() - 1; index >= 0; index--) {
            ObjectNode entry = data.addObject().set("embedding", Json.tree(vector(texts.get(index))));
            if (index > 0) {
                entry.put("index", index);
            }
        }
        body.putObject("usage").put("prompt_tokens", request.inputTokens()).put("total_tokens", request.inputTokens());
        return body;
    }
}
