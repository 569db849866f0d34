package dev.assay.contracts.inference;

import dev.assay.contracts.BadInput;
import java.math.BigDecimal;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** USD per million tokens. Without {@code cachedInput}, cached tokens cost as much as others. */
public record Price(BigDecimal input, @Nullable BigDecimal cachedInput, BigDecimal output) {
    public Price {
        BadInput.requireAtLeast("input", input, 0);
        BadInput.requireAtLeast("cachedInput", cachedInput, 0);
        BadInput.requireAtLeast("output", output, 0);
    }

    public BigDecimal usd(long inputTokens, long cachedInputTokens, long outputTokens) {
        return input.multiply(BigDecimal.valueOf(inputTokens - cachedInputTokens))
                .add(Objects.requireNonNullElse(cachedInput, input).multiply(BigDecimal.valueOf(cachedInputTokens)))
                .add(output.multiply(BigDecimal.valueOf(outputTokens)))
                .movePointLeft(6);
    }
}
