package dev.assay.contracts.run;

import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a spec would take, worked out without calling a model or storing anything.
 *
 * @param trials of the subjects that the spec names
 * @param usd null when a model has no price
 * @param notes what the figures rest on
 */
public record Estimate(
        long items,
        long trials,
        long inputTokens,
        long outputTokens,
        @Nullable BigDecimal usd,
        List<Line> models,
        List<String> notes) {
    /**
     * One model's share.
     *
     * @param role "subject", "judge", "memory", or "build" for calls that make the corpus
     * @param maxUsd if every call reached its bounds; null without a price or a maxTokens
     */
    public record Line(
            String model,
            String role,
            long calls,
            long inputTokens,
            long outputTokens,
            @Nullable BigDecimal usd,
            @Nullable BigDecimal maxUsd) {}
}
