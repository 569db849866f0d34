package dev.assay.contracts.comparison;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One metric of two sides, over the items that both have answered.
 *
 * @param slice the tags that it is restricted to; empty for all items
 * @param value of the first side; null, like the next two, when no item has a score on both
 * @param against the value of the second side
 * @param difference the first minus the second, whichever way is better
 * @param stderr null, like the interval, when the data can't bound the difference
 * @param items those behind it, each once however often it was repeated
 * @param clusters those that the items lie in; in a gate that stopped a run early, the units that it took
 * @param errors the items that are left out because one side has nothing but errors for them, or only one has the score
 * @param better the items on which the first side did better
 */
@JsonInclude(JsonInclude.Include.ALWAYS)
public record Difference(
        String metric,
        Map<String, String> slice,
        boolean higherIsBetter,
        @Nullable Double value,
        @Nullable Double against,
        @Nullable Double difference,
        @Nullable Double stderr,
        @Nullable Double low,
        @Nullable Double high,
        long items,
        long clusters,
        long errors,
        long better,
        long worse,
        Standing standing) {

    /** What the interval says of the first side. */
    public enum Standing {
        @JsonProperty("better")
        BETTER,
        @JsonProperty("worse")
        WORSE,
        /** The interval holds 0, or there is none. */
        @JsonProperty("unclear")
        UNCLEAR
    }
}
