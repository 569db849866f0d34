package dev.assay.contracts.comparison;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.assay.contracts.score.Metric;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Whether a run may ship.
 *
 * @param moreItems for an inconclusive gate, about how many more items would decide it, if more would
 * @param notes what a reader of the verdict must know
 */
public record Gate(Verdict verdict, String suite, @Nullable Long moreItems, List<Check> checks, List<String> notes) {

    /**
     * One demand on one subject and variant. The end of its interval that can fail it is corrected for the number of
     * checks.
     *
     * @param against absent, like the difference, for a floor or a ceiling
     * @param limit the margin, floor or ceiling
     * @param items those behind it
     * @param level the value that a floor or a ceiling is held against
     * @param reason the verdict's cause, as a sentence
     * @param moreItems about how many more items of its slice would decide it
     */
    public record Check(
            Verdict verdict,
            Side run,
            @Nullable Side against,
            String metric,
            Map<String, String> slice,
            Kind kind,
            double limit,
            long items,
            @Nullable Difference difference,
            @Nullable Metric level,
            String reason,
            @Nullable Long moreItems) {}

    public enum Kind {
        @JsonProperty("margin")
        MARGIN,
        @JsonProperty("floor")
        FLOOR,
        @JsonProperty("ceiling")
        CEILING
    }
}
