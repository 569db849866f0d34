package dev.assay.contracts.score;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A conclusion that is drawn from a subject's scores, such as its type of advisor.
 *
 * @param text the conclusion and its evidence, as a sentence. A run's result quotes the examples in it, and an event
 *     never does
 * @param examples the positions of a few trials that show it, if it is about single replies
 */
public record Finding(
        String subject,
        String variant,
        String name,
        String value,
        String text,
        @Nullable List<Long> examples) {

    public Finding(String subject, String variant, String name, String value, String text) {
        this(subject, variant, name, value, text, null);
    }

    public Finding followedBy(String more) {
        return new Finding(subject, variant, name, value, text + " " + more, examples);
    }
}
