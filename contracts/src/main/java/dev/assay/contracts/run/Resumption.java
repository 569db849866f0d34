package dev.assay.contracts.run;

import dev.assay.contracts.inference.Budget;
import org.jspecify.annotations.Nullable;

/**
 * The body of {@code POST /api/v1/runs/{run}/resume}.
 *
 * @param budget the run's new limits, in all and not in addition
 * @param retryErrors starts a new run that reuses this one's replies and repeats the trials that have none. That takes a run
 *     that stopped early to its end
 */
public record Resumption(@Nullable Budget budget, @Nullable Boolean retryErrors) {}
