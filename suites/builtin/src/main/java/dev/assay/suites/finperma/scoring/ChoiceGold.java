package dev.assay.suites.finperma.scoring;

import dev.assay.suites.stage.Recall;
import java.util.List;

/**
 * The gold of a multiple-choice question.
 *
 * @param letter the right option's
 * @param options in the order of the prompt
 * @param evidence the exchanges from which the answer follows; none at the zero-memory checkpoint
 */
public record ChoiceGold(String letter, List<Option> options, List<Recall.Place> evidence) {

    public static final String SCORER = "memory-choice";

    public ChoiceGold {
        if (options.stream().filter(option -> option.letter().equals(letter)).count() != 1) {
            throw new IllegalArgumentException("exactly one option must have the letter " + letter);
        }
    }

    /**
     * One option.
     *
     * @param text as the prompt shows it, without its letter
     * @param modes none for the right option. A wrong one with none counts as {@link ErrorMode#OTHER}
     */
    public record Option(String letter, String text, List<ErrorMode> modes) {}
}
