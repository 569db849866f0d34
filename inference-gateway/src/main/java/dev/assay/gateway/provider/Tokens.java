package dev.assay.gateway.provider;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.inference.Call;
import dev.assay.contracts.inference.Message;
import dev.assay.contracts.inference.Price;
import dev.assay.contracts.inference.Usage;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.StringTokenizer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Counts tokens: as a provider reports them, and roughly beforehand. */
public final class Tokens {
    private static final int FOR_EACH_MESSAGE = 4;

    private Tokens() {}

    public static long estimate(Call call) {
        return call.texts() != null
                ? call.texts().stream().mapToLong(Tokens::estimate).sum()
                : call.messages().stream()
                        .mapToLong(message -> FOR_EACH_MESSAGE + estimate(message.content()))
                        .sum();
    }

    /** No tokenizer in use makes fewer tokens of a prompt than it has words. Three ideographs count as one. */
    static long atLeast(Call call) {
        return call.messages().stream()
                .map(Message::content)
                .mapToLong(text -> new StringTokenizer(text).countTokens()
                        + text.codePoints().filter(Character::isIdeographic).count() / 3)
                .sum();
    }

    /** Four characters of ASCII make about one token, and any other character one of its own. */
    static long estimate(String text) {
        long quarters = 3;
        for (int i = 0; i < text.length(); i++) {
            quarters += text.charAt(i) < 128 ? 1 : 4;
        }
        return quarters / 4;
    }

    /** Reads the {@code usage} of any provider; empty if it counts nothing. */
    static Optional<Usage> reported(JsonNode usage, @Nullable Price price) {
        // OpenRouter says what it charged. The operator's price comes first, since budgets are reserved by it.
        JsonNode cost = usage.path("cost");
        return counted(usage, price)
                .map(used -> price == null
                                && cost.isNumber()
                                && cost.doubleValue() > 0
                                && Double.isFinite(cost.doubleValue())
                        ? new Usage(
                                used.inputTokens(),
                                used.cachedInputTokens(),
                                used.outputTokens(),
                                used.reasoningTokens(),
                                cost.decimalValue())
                        : used);
    }

    private static Optional<Usage> counted(JsonNode usage, @Nullable Price price) {
        long input;
        long cached;
        long output;
        if (usage.hasNonNull("prompt_tokens")) {
            input = count(usage, "/prompt_tokens");
            cached = count(usage, "/prompt_tokens_details/cached_tokens", "/prompt_cache_hit_tokens", "/cached_tokens");
            // Gemini leaves thinking out of completion_tokens, but not out of the total.
            output = Math.max(count(usage, "/completion_tokens"), count(usage, "/total_tokens") - input);
        } else if (usage.hasNonNull("input_tokens")) {
            cached = count(usage, "/cache_read_input_tokens");
            input = count(usage, "/input_tokens") + count(usage, "/cache_creation_input_tokens") + cached;
            output = count(usage, "/output_tokens");
        } else if (usage.hasNonNull("total_tokens")) {
            return Optional.of(priced(count(usage, "/total_tokens"), 0, price));
        } else {
            return Optional.empty();
        }
        long unlisted = usage.hasNonNull("completion_tokens") ? output - count(usage, "/completion_tokens") : 0;
        long reasoning = Math.max(
                unlisted,
                count(
                        usage,
                        "/completion_tokens_details/reasoning_tokens",
                        "/output_tokens_details/thinking_tokens",
                        "/output_tokens_details/reasoning_tokens"));
        long read = Math.min(cached, input);
        long written = Math.min(
                input - read,
                count(
                        usage,
                        "/prompt_tokens_details/cache_write_tokens",
                        "/prompt_tokens_details/cache_creation_input_tokens",
                        "/cache_creation_input_tokens"));
        long forAnHour = Math.min(written, count(usage, "/cache_creation/ephemeral_1h_input_tokens"));
        BigDecimal usd = price == null ? BigDecimal.ZERO : price.usd(input - written, read, output);
        if (price != null && written > 0) {
            usd = usd.add(price.usdToCache(written - forAnHour, forAnHour));
        }
        return Optional.of(new Usage(input, read, output, Math.min(reasoning, output), usd));
    }

    static Usage priced(long input, long output, @Nullable Price price) {
        return new Usage(input, 0, output, 0, price == null ? BigDecimal.ZERO : price.usd(input, 0, output));
    }

    /** Providers have different names for one count, and a proxy may give several. */
    private static long count(JsonNode usage, String... pointers) {
        return Stream.of(pointers)
                .mapToLong(pointer -> usage.at(pointer).asLong())
                .reduce(0, Math::max);
    }
}
