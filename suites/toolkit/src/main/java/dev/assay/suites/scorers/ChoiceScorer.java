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

/** Right when the reply picks the gold's letter, or all of its letters and no other. */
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

    /** One letter, or several in the alphabet's order, such as "AC" or "A, C". Order tells them from a word or a ticker. */
    public static Optional<String> letters(String gold) {
        String joined = ReplyText.normalised(gold).replaceAll("[\\s,;、]", "");
        return letter(gold)
                .or(() -> Optional.of(joined)
                        .filter(all -> all.matches("[A-J]{2,}") && all.equals(SeveralChoices.sorted(all))));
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
        Gold known = gold.isObject() ? Json.read(gold, Gold.class) : new Gold(gold.asText(), Map.of());
        String target =
                letters(known.target()).orElseThrow(() -> new IllegalArgumentException("the gold is not a letter"));
        Choices choices = known.options().isEmpty() ? Choices.ANY_LETTER : new Choices(known.options());
        Extractor answer = Extractor.of(reply);
        return grade(target.length() > 1 ? answer.choices() : answer.choice(choices), target);
    }
}
