package dev.assay.contracts.comparison;

import dev.assay.contracts.score.Outcome;
import java.util.List;
import java.util.Map;

/**
 * An item on which two sides differ.
 *
 * @param value its score on the first side, as the mean over repeats
 * @param difference the first side's score minus the second's
 * @param trials its trials on the first side
 */
public record ChangedItem(
        String item,
        Map<String, String> tags,
        double value,
        double against,
        double difference,
        List<Trial> trials,
        List<Trial> againstTrials) {

    /**
     * Where to find a trial. Baselines that the spec does not name keep none.
     *
     * @param position it is the first of {@code GET /runs/{run}/trials?after=POSITION-1}
     */
    public record Trial(int repeat, long position, Outcome outcome) {}
}
