package dev.assay.suites.scorers;

import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads the answer to a question that has several right options. */
final class SeveralChoices {
    private static final String LETTER =
            "[\"'(\\[ ]{0,3}(?:(?i:options?) |选项)?[A-Z]{1,10}+(?![a-z0-9])[\"')\\]]{0,2}(?:选?项)?";
    private static final Pattern LETTERS =
            Pattern.compile("(" + LETTER + "(?:(?:[ ,;/、&和与及]|and){0,4}+" + LETTER + "){0,25}+)(?! ?(?:or\\b|或|\\?))");

    /** A letter before its option's text, as in "A. Bonds". */
    private static final Pattern LABEL = Pattern.compile("(?<![A-Za-z])[A-J]\\.(?= ?[^\\s])");

    private static final Pattern LETTER_ON_ITS_LINE = Pattern.compile("(?m)\\n(?=[A-J] *+$)");

    private SeveralChoices() {}

    static Optional<String> afterMark(String marked) {
        String text = ReplyText.withoutLatex(ReplyText.ends(marked));
        if (LABEL.matcher(text).lookingAt()) {
            return Optional.of(sorted(text.lines()
                    .takeWhile(line -> LABEL.matcher(line.strip()).lookingAt())
                    .flatMap(line -> LABEL.matcher(line).results())
                    .map(MatchResult::group)
                    .collect(Collectors.joining())));
        }
        Matcher letters = LETTERS.matcher(LETTER_ON_ITS_LINE.matcher(text).replaceAll(" "));
        return letters.lookingAt() ? Optional.of(sorted(letters.group(1))) : Optional.empty();
    }

    /** The last letters that the reply chooses, or else each that it calls right. */
    static Optional<String> inProse(String reply) {
        String text = ReplyText.withoutLatex(ReplyText.ends(reply));
        return Pick.atEitherEnd(LETTERS.matcher(text).results().toList()).stream()
                .filter(letters -> Pick.isChosenAt(text, letters.start()))
                .reduce((earlier, later) -> later)
                .map(letters -> sorted(letters.group(1)))
                .or(() -> Optional.of(sorted(Pick.in(text).stream()
                                .filter(pick -> pick.stance() == Pick.Stance.APPROVED)
                                .map(Pick::letter)
                                .collect(Collectors.joining())))
                        .filter(letters -> !letters.isEmpty()));
    }

    /** Its capital letters, each once. */
    static String sorted(String letters) {
        return letters.replaceAll("(?i:options?)|[^A-Z]", "")
                .chars()
                .distinct()
                .sorted()
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
    }
}
