package dev.assay.suites.scorers;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.Json;
import dev.assay.suites.stage.Scorer;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Right when the reply picks the gold's letter. */
public final class ChoiceScorer implements Scorer {
    public static final String NAME = "choice";

    private static final Pattern LETTER = Pattern.compile("\\(?([A-Za-z])[.)]?");

    /** A gold that knows its question's options, so that a reply may also give an option's text. */
    public record Gold(String target, Map<String, String> options) {}

    /** The capital letter that a gold such as "b" or "(B)" names. */
    public static Optional<String> letter(String gold) {
        Matcher letter = LETTER.matcher(ReplyText.normalised(gold).strip());
        return letter.matches() ? Optional.of(letter.group(1).toUpperCase(Locale.ROOT)) : Optional.empty();
    }

    /** Grades the letter that a reply picked, if it picked one. */
    public static Score grade(Optional<String> picked, String gold) {
        return picked.map(letter -> (letter.equals(gold)
                                ? Accuracy.RIGHT
                                : Accuracy.wrong("the reply picks " + letter + ", not " + gold))
                        .reading(letter))
                .orElse(Accuracy.unreadable("the reply picks no single option"));
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public Score score(String reply, JsonNode gold, ObjectNode options) {
        if (gold.isObject()) {
            Gold known = Json.read(gold, Gold.class);
            return grade(Extractor.of(reply).choice(new Choices(known.options())), known.target());
        }
        return grade(
                Extractor.of(reply).choice(Choices.ANY_LETTER),
                letter(gold.asText()).orElseThrow(() -> new IllegalArgumentException("the gold is not a letter")));
    }
}
