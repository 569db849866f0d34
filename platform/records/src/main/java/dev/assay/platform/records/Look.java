package dev.assay.platform.records;

import dev.assay.contracts.comparison.Gate;
import org.jspecify.annotations.Nullable;

/**
 * What scoring-service makes of a gated run so far.
 *
 * @param items the first so many of its order have all their scores, or if there is a verdict led to it
 * @param item the last of those, if the verdict was reached there
 */
public record Look(
        long items, @Nullable String item, @Nullable Gate gate) {}
