package dev.assay.gateway.provider;

import dev.assay.contracts.inference.Call;
import dev.assay.contracts.inference.Conversation;
import dev.assay.contracts.inference.Message;
import dev.assay.contracts.inference.ModelConfig;
import dev.assay.contracts.inference.Parameters;
import dev.assay.gateway.models.Model;
import dev.assay.gateway.provider.RefusedParameters.Parameter;
import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.data.message.ChatMessage;
import dev.langchain4j.data.message.SystemMessage;
import dev.langchain4j.data.message.UserMessage;
import dev.langchain4j.http.client.HttpRequest;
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

/** Words one model's calls for its provider's API, through LangChain4j. It is used from one event loop. */
final class Requests {
    private static final int MOST_KEPT = 64;

    private final Model model;
    private final ModelConfig config;
    private final Capture http = new Capture();
    /** Making one searches the class path, which costs more than the rest of a call. */
    private final Map<Settings, ChatModel> chats = new HashMap<>();

    private record Settings(
            String key,
            Parameters parameters,
            boolean newerName,
            @Nullable Conversation conversation) {}

    Requests(Model model) {
        this.model = model;
        this.config = model.config();
    }

    HttpRequest of(Call call, String key, Set<Parameter> refused) {
        return http.of(() -> send(call, key, refused));
    }

    private CompletableFuture<?> send(Call call, String key, Set<Parameter> refused) {
        if (call.texts() != null) {
            return new OpenAiEmbeddingModel.OpenAiEmbeddingModelBuilder()
                    .httpClientBuilder(http)
                    .baseUrl(model.endpoint().base())
                    .customHeaders(authentication(key))
                    .modelName(config.model())
                    .maxRetries(0)
                    .build()
                    .embedAsync(EmbeddingRequest.builder()
                            .inputs(call.texts().toArray(String[]::new))
                            .build());
        }
        Parameters taken = RefusedParameters.without(call.parameters(), refused);
        if (chats.size() >= MOST_KEPT) {
            chats.clear();
        }
        ChatModel chat = chats.computeIfAbsent(
                new Settings(key, taken, refused.contains(Parameter.MAX_TOKENS), call.conversation()),
                config.provider() == ModelConfig.Provider.ANTHROPIC ? this::anthropic : this::openAi);
        return chat.chatAsync(
                AgentFields.messages(call).stream().map(Requests::message).toList());
    }

    /** max_tokens goes first, because a server that lacks the newer name ignores it without a word. */
    private ChatModel openAi(Settings settings) {
        Parameters parameters = settings.parameters();
        Conversation conversation = settings.conversation();
        OpenAiChatModel.OpenAiChatModelBuilder builder = new OpenAiChatModel.OpenAiChatModelBuilder();
        Map<String, String> headers = new HashMap<>(authentication(settings.key()));
        if (conversation != null) {
            headers.putAll(AgentFields.headers(conversation));
            builder.user(conversation.id()).metadata(AgentFields.metadata(conversation));
        }
        return builder.httpClientBuilder(http)
                .baseUrl(model.endpoint().base())
                .customHeaders(headers)
                .modelName(config.model())
                .temperature(parameters.temperature())
                .topP(parameters.topP())
                .maxTokens(settings.newerName() ? null : parameters.maxTokens())
                .maxCompletionTokens(settings.newerName() ? parameters.maxTokens() : null)
                .seed(parameters.seed())
                .stop(parameters.stop())
                .reasoningEffort(parameters.reasoningEffort())
                .maxRetries(0)
                .build();
    }

    private ChatModel anthropic(Settings settings) {
        Parameters parameters = settings.parameters();
        String effort = parameters.reasoningEffort();
        return AnthropicChatModel.builder()
                .httpClientBuilder(http)
                .baseUrl(model.endpoint().base())
                // The client insists on a key, even for a server that wants none.
                .apiKey(settings.key().isEmpty() ? "none" : settings.key())
                .modelName(config.model())
                .temperature(parameters.temperature())
                .topP(parameters.topP())
                .maxTokens(parameters.maxTokens())
                .stopSequences(parameters.stop())
                .customParameters(effort == null ? Map.of() : Map.of("output_config", Map.of("effort", effort)))
                .maxRetries(0)
                .build();
    }

    private Map<String, String> authentication(String key) {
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
