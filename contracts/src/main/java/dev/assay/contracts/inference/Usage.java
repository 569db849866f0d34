package dev.assay.contracts.inference;

import java.math.BigDecimal;

/**
 * Tokens and their cost. Cached tokens are part of the input, and reasoning tokens part of the output.
 *
 * @param usd zero for a model without a price
 */
public record Usage(long inputTokens, long cachedInputTokens, long outputTokens, long reasoningTokens, BigDecimal usd) {
    public static final Usage NONE = new Usage(0, 0, 0, 0, BigDecimal.ZERO);

    public long tokens() {
        return inputTokens + outputTokens;
    }

    public Usage plus(Usage other) {
        return new Usage(
                inputTokens + other.inputTokens,
                cachedInputTokens + other.cachedInputTokens,
                outputTokens + other.outputTokens,
                reasoningTokens + other.reasoningTokens,
                usd.add(other.usd));
    }
}
