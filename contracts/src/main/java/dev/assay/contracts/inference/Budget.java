package dev.assay.contracts.inference;

import dev.assay.contracts.BadInput;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** The most that a run may spend, its corpus build included. Tokens count input and output together. */
public record Budget(@Nullable BigDecimal usd, @Nullable Long tokens) {
    /** A call can be reserved for only if its output is bounded, so under a budget this stands in for no maxTokens. */
    public static final int DEFAULT_MAX_TOKENS = 4096;

    public Budget {
        if (usd == null && tokens == null) {
            throw new BadInput("give usd or tokens");
        }
        BadInput.requireAtLeast("usd", usd, 0);
        BadInput.requireAtLeast("tokens", tokens, 0);
    }

    /** What is left of it. */
    public Budget less(Usage spent) {
        return new Budget(
                usd == null ? null : usd.subtract(spent.usd()).max(BigDecimal.ZERO),
                tokens == null ? null : Math.max(0, tokens - spent.tokens()));
    }

    /** This budget, with each limit that the other sets taking its place. */
    public Budget with(Budget other) {
        return new Budget(other.usd == null ? usd : other.usd, other.tokens == null ? tokens : other.tokens);
    }
}
