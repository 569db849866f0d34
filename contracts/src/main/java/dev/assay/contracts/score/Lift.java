package dev.assay.contracts.score;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;

/**
 * By how much a subject beats the best trivial baseline on the same items, with its 95% interval. Above 0 is better,
 * for a metric for which lower is better too.
 *
 * @param stderr null, like the interval, when the data can't bound it
 * @param items those that both have answered
 */
@JsonInclude(JsonInclude.Include.ALWAYS)
public record Lift(
        String baseline,
        double value,
        @Nullable Double stderr,
        @Nullable Double low,
        @Nullable Double high,
        long items) {}
