package dev.assay.platform.records;

import dev.assay.contracts.inference.Usage;
import org.jspecify.annotations.Nullable;

/**
 * What a build's calls have cost so far. It is repeated while the build lasts.
 *
 * @param allowance the sequence of the allowance in force
 * @param halt why no call can be made until a person acts
 */
public record BuildSpending(
        String build, long allowance, Usage spent, @Nullable String halt) {}
