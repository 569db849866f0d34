package dev.assay.contracts.comparison;

import java.util.List;

/**
 * Two runs, or two subjects or variants of one, paired by item.
 *
 * @param metric the one that is sliced, and by which the changed items are chosen
 * @param pairs one for each subject and variant that the first reference stands for
 * @param notes what a reader of the numbers must know
 */
public record Comparison(String suite, String metric, Scope scope, List<Pair> pairs, List<String> notes) {

    /**
     * Two sides.
     *
     * @param metrics the suite's main metrics over all common items, with 95% intervals
     * @param slices the chosen metric by slice, with 95% intervals that are not corrected for their number
     * @param population the chosen metric for what the items are a sample of
     * @param changed the items that got worse by most, and then those that got better by most
     */
    public record Pair(
            Side run,
            Side against,
            List<Difference> metrics,
            Difference population,
            List<Difference> slices,
            List<ChangedItem> changed) {}
}
