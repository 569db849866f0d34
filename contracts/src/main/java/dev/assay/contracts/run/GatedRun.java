package dev.assay.contracts.run;

import dev.assay.contracts.comparison.Gate;
import dev.assay.contracts.comparison.Verdict;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * What has come of a run's own gate.
 *
 * @param seed of the order in which it takes the items
 * @param against the run to beat; absent if the policy has only floors and ceilings
 * @param verdict absent until there is one, like {@code items} and {@code result}
 * @param items how many it took to reach the verdict
 * @param item the one at which it was reached; absent if that took the last look, at the whole run
 * @param saved what the rest would have taken, going by the trials that were made; only if the run stopped early
 * @param refusal why the run can't be gated, and so was stopped
 */
public record GatedRun(
        long seed,
        @Nullable String against,
        @Nullable Verdict verdict,
        @Nullable Long items,
        @Nullable String item,
        @Nullable Saving saved,
        @Nullable String refusal,
        @Nullable Gate result) {
    /** Its cost leaves out models without a price. */
    public record Saving(long trials, long calls, BigDecimal usd) {}
}
