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
 * @param cures for an inconclusive gate, what would decide it, the cheapest first
 * @param population the verdict for what the items are a sample of; absent if the gate stopped a run early
 * @param notes what a reader of the verdict must know
 */
public record Gate(
        Verdict verdict,
        String suite,
        Scope scope,
        @Nullable Verdict population,
        @Nullable Long moreItems,
        List<Cure> cures,
        List<Check> checks,
        List<String> notes) {
    /**
     * One way to decide an inconclusive gate, if the values stay as they are. Exactly one of the first three is given.
     *
     * @param repeats for both runs, in all
     * @param items in all
     * @param margin one that passes the runs as they are
     * @param trials that each subject and variant then has in a run; absent for a margin, which needs no new run
     */
    public record Cure(
            @Nullable Integer repeats,
            @Nullable Long items,
            @Nullable Double margin,
            @Nullable Long trials) {}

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
     * @param passingMargin one that would give go, if the margin is all that leaves the check open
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
            @Nullable Long moreItems,
            @Nullable Double passingMargin) {}

    public enum Kind {
        @JsonProperty("margin")
        MARGIN,
        @JsonProperty("floor")
        FLOOR,
        @JsonProperty("ceiling")
        CEILING
    }
}
