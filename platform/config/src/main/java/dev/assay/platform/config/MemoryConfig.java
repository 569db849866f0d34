package dev.assay.platform.config;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.Documents;
import dev.assay.contracts.Json;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One memory server in the operator's models file; docs/memory-servers.md describes each key. */
public record MemoryConfig(
        Provider provider,
        String baseUrl,
        @Nullable Integer topK,
        @Nullable Integer maxTokens,
        @Nullable String apiKeyEnv,
        @Nullable String apiKeyFile,
        @Nullable String quota,
        @Nullable Integer rpm,
        @Nullable Integer concurrency,
        @Nullable Integer retries,
        @Nullable String timeout,
        @Nullable Map<String, String> headers,
        @Nullable ObjectNode body,
        @Nullable String proxy,
        @Nullable String caFile) {

    /** The memories that need no server. */
    public static final List<String> BUILT_IN = List.of("none", "full", "bm25", "dense", "hybrid");

    public enum Provider {
        @JsonProperty("mem0")
        MEM0,
        @JsonProperty("memos")
        MEMOS,
        @JsonProperty("memobase")
        MEMOBASE,
        @JsonProperty("http")
        HTTP
    }

    public MemoryConfig {
        BadInput.requireAtLeast("topK", topK, 1);
        BadInput.requireAtLeast("maxTokens", maxTokens, 1);
        if (provider == Provider.MEMOBASE && topK != null) {
            throw new BadInput("memobase takes maxTokens, not topK");
        }
        if (provider != Provider.MEMOBASE && maxTokens != null) {
            throw new BadInput("maxTokens is for memobase only; give topK");
        }
    }

    /** How much a question recalls: tokens from Memobase, and passages from the others. */
    public int recallSize() {
        return provider == Provider.MEMOBASE
                ? Objects.requireNonNullElse(maxTokens, 1000)
                : Objects.requireNonNullElse(topK, 10);
    }

    /** A memory is reached and limited as an OpenAI-compatible server is, by the same keys under the same rules. */
    ModelConfig connection(String where) {
        ObjectNode settings = (ObjectNode) Json.tree(this);
        settings.set("model", settings.get("provider"));
        settings.put("provider", "openai").put("kind", "memory").remove(List.of("topK", "maxTokens"));
        return Documents.read(settings, ModelConfig.class, where);
    }
}
