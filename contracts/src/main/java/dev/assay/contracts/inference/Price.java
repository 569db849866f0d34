package dev.assay.contracts.inference;

import dev.assay.contracts.BadInput;
import java.math.BigDecimal;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * USD per million tokens.
 *
 * @param cachedInput for tokens read from the provider's prompt cache; by default as much as other input
 * @param cacheWrite for tokens written to it; by default 1.25 times other input, as at OpenAI and Anthropic
 */
public record Price(
        BigDecimal input,
        @Nullable BigDecimal cachedInput,
        @Nullable BigDecimal cacheWrite,
        BigDecimal output) {
    private static final BigDecimal WRITE_FACTOR = new BigDecimal("1.25");

    public Price {
        BadInput.requireAtLeast("input", input, 0);
        BadInput.requireAtLeast("cachedInput", cachedInput, 0);
        BadInput.requireAtLeast("cacheWrite", cacheWrite, 0);
        BadInput.requireAtLeast("output", output, 0);
    }

    /** Cached tokens are part of the input. */
    public BigDecimal usd(long inputTokens, long cachedInputTokens, long outputTokens) {
        return of(inputTokens - cachedInputTokens, input)
                .add(of(cachedInputTokens, Objects.requireNonNullElse(cachedInput, input)))
                .add(of(outputTokens, output));
    }

    /** For writing to the prompt cache. Anthropic charges twice the input price for an entry that lasts an hour. */
    public BigDecimal usdToCache(long tokens, long tokensForAnHour) {
        return of(tokens, Objects.requireNonNullElse(cacheWrite, input.multiply(WRITE_FACTOR)))
                .add(of(2 * tokensForAnHour, input));
    }

    /** Whether the provider's cache is read, written or neither. */
    public BigDecimal mostUsd(long inputTokens, long outputTokens) {
        return usd(inputTokens, 0, 0)
                .max(usd(inputTokens, inputTokens, 0))
                .max(usdToCache(inputTokens, 0))
                .add(of(outputTokens, output));
    }

    private static BigDecimal of(long tokens, BigDecimal perMillion) {
        return perMillion.multiply(BigDecimal.valueOf(tokens)).movePointLeft(6);
    }
}
