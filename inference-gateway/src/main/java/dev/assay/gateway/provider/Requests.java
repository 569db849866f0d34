package dev.assay.gateway.provider;

import dev.assay.contracts.inference.Call;
import dev.assay.contracts.inference.Conversation;
import dev.assay.contracts.inference.Message;
import dev.assay.contracts.inference.ModelConfig;
import dev.assay.contracts.inference.Parameters;
import dev.assay.gateway.models.Model;
import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.data.message.ChatMessage;
import dev.langchain4j.data.message.SystemMessage;
import dev.langchain4j.data.message.UserMessage;
import dev.langchain4j.http.client.HttpClientBuilder;
import dev.langchain4j.model.anthropic.AnthropicChatModel;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.embedding.request.EmbeddingRequest;
import dev.langchain4j.model.openai.OpenAiChatModel;
import dev.langchain4j.model.openai.OpenAiEmbeddingModel;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Puts a call to its provider's API through LangChain4j, whose own retries are off. */
final class Requests {
    private final ModelConfig config;
    private final String baseUrl;
    private final String key;
    private final HttpClientBuilder http;

    Requests(Model model, String key, HttpClientBuilder http) {
        this.config = model.config();
        this.baseUrl = model.endpoint().base();
        this.key = key;
        this.http = http;
    }

    CompletableFuture<?> send(Call call, Set<String> refused) {
        if (call.texts() != null) {
            return new OpenAiEmbeddingModel.OpenAiEmbeddingModelBuilder()
                    .httpClientBuilder(http)
                    .baseUrl(baseUrl)
                    .customHeaders(authentication())
                    .modelName(config.model())
                    .maxRetries(0)
                    .build()
                    .embedAsync(EmbeddingRequest.builder()
                            .inputs(call.texts().toArray(String[]::new))
                            .build());
        }
        Parameters asked = call.parameters();
        Parameters taken = new Parameters(
                refused.contains("temperature") ? null : asked.temperature(),
                refused.contains("top_p") ? null : asked.topP(),
                asked.maxTokens(),
                refused.contains("seed") ? null : asked.seed(),
                refused.contains("stop") ? null : asked.stop(),
                asked.reasoningEffort());
        ChatModel chat = config.provider() == ModelConfig.Provider.ANTHROPIC
                ? anthropic(taken)
                : openAi(taken, refused.contains(RefusedParameters.MAX_TOKENS), call.conversation());
        return chat.chatAsync(
                AgentFields.messages(call).stream().map(Requests::message).toList());
    }

    /** max_tokens goes first, because a server that lacks the newer name ignores it without a word. */
    private ChatModel openAi(Parameters parameters, boolean newerName, @Nullable Conversation conversation) {
        OpenAiChatModel.OpenAiChatModelBuilder builder = new OpenAiChatModel.OpenAiChatModelBuilder();
        Map<String, String> headers = new HashMap<>(authentication());
        if (conversation != null) {
            headers.putAll(AgentFields.headers(conversation));
            builder.user(conversation.id()).metadata(AgentFields.metadata(conversation));
        }
        return builder.httpClientBuilder(http)
                .baseUrl(baseUrl)
                .customHeaders(headers)
                .modelName(config.model())
                .temperature(parameters.temperature())
                .topP(parameters.topP())
                .maxTokens(newerName ? null : parameters.maxTokens())
                .maxCompletionTokens(newerName ? parameters.maxTokens() : null)
                .seed(parameters.seed())
                .stop(parameters.stop())
                .reasoningEffort(parameters.reasoningEffort())
                .maxRetries(0)
                .build();
    }

    private ChatModel anthropic(Parameters parameters) {
        String effort = parameters.reasoningEffort();
        return AnthropicChatModel.builder()
                .httpClientBuilder(http)
                .baseUrl(baseUrl)
                // The client insists on a key, even for a server that wants none.
                .apiKey(key.isEmpty() ? "none" : key)
                .modelName(config.model())
                .temperature(parameters.temperature())
                .topP(parameters.topP())
                .maxTokens(parameters.maxTokens())
                .stopSequences(parameters.stop())
                .customParameters(effort == null ? Map.of() : Map.of("output_config", Map.of("effort", effort)))
                .maxRetries(0)
                .build();
    }

    private Map<String, String> authentication() {
        if (key.isEmpty()) {
            return Map.of();
        }
        return config.provider() == ModelConfig.Provider.AZURE
                ? Map.of("api-key", key)
                : Map.of("Authorization", "Bearer " + key);
    }

    private static ChatMessage message(Message message) {
        return switch (message.role()) {
            case SYSTEM -> SystemMessage.from(message.content());
            case USER -> UserMessage.from(message.content());
            case ASSISTANT -> AiMessage.from(message.content());
        };
    }
}
