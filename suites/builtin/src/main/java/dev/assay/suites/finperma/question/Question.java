package dev.assay.suites.finperma.question;

import dev.assay.contracts.source.Event;
import dev.assay.suites.finperma.scoring.Checkpoint;
import dev.assay.suites.finperma.scoring.ErrorMode;
import dev.assay.suites.finperma.scoring.Format;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A question as it is planned. Answers are codes, which {@link Phrasing} puts into words.
 *
 * @param checkpoint whose state gives the gold
 * @param blind whether it is asked with no history, as the zero-memory control
 * @param options in the order of the prompt; none for an open question
 * @param wording picks among the ways to ask it, and is the same throughout a four
 * @param unseen the event asked about, if it is not in the investor's timeline
 */
public record Question(
        Checkpoint checkpoint,
        boolean blind,
        Stem stem,
        List<String> options,
        String gold,
        List<Belief> beliefs,
        int wording,
        @Nullable Event unseen) {
    public static final String BLOCK = "plan";

    public static Question open(Checkpoint checkpoint, Kind kind, int wording) {
        return new Question(checkpoint, false, Stem.of(kind), List.of(), "", List.of(), wording, null);
    }

    public Question withoutHistory() {
        return new Question(checkpoint, true, stem, options, gold, beliefs, wording, unseen);
    }

    public Checkpoint askedAt() {
        return blind ? Checkpoint.ZERO_MEMORY : checkpoint;
    }

    public Format format() {
        return options.isEmpty() ? Format.OPEN : Format.CHOICE;
    }

    /** The modes whose false pictures give this answer. */
    public List<ErrorMode> modes(String answer) {
        return beliefs.stream()
                .filter(belief -> belief.answer().equals(answer))
                .map(Belief::mode)
                .distinct()
                .sorted()
                .toList();
    }
}
