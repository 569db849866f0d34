package dev.assay.platform.records;

import dev.assay.contracts.inference.Budget;
import org.jspecify.annotations.Nullable;

/**
 * What the calls of a run or a build may do. The highest sequence wins, and each new one gives blocked calls another
 * try.
 *
 * @param cache whether replies to identical requests may be reused
 */
public record Allowance(
        String owner,
        long sequence,
        boolean paused,
        @Nullable Budget budget,
        boolean cache) {}
