package dev.assay.platform.engine;

import dev.assay.contracts.inference.Message;
import dev.assay.contracts.inference.Price;
import dev.assay.contracts.inference.Usage;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An amount that a budget limits. */
public record Cost(long tokens, BigDecimal usd) {
    public static final Cost NONE = new Cost(0, BigDecimal.ZERO);

    /** Room for what a chat template adds: role markers, and a system prompt of the server's own. */
    private static final int TOKENS_A_MESSAGE = 16;

    private static final int TOKENS_A_CALL = 128;

    static Cost of(Usage usage) {
        return new Cost(usage.tokens(), usage.usd());
    }

    /** The most that a call can cost. No tokenizer makes more tokens than the text has bytes. */
    public static Cost bound(List<Message> messages, int maxTokens, @Nullable Price price) {
        long input = TOKENS_A_CALL
                + messages.stream()
                        .mapToLong(
                                message -> TOKENS_A_MESSAGE + message.content().getBytes(StandardCharsets.UTF_8).length)
                        .sum();
        BigDecimal usd = price == null ? BigDecimal.ZERO : price.mostUsd(input, maxTokens);
        return new Cost(input + maxTokens, usd);
    }

    public Cost plus(Cost other) {
        return new Cost(tokens + other.tokens, usd.add(other.usd));
    }
}
