package dev.assay.suites.scorers;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Splits normalised text into sentences, without the numbers and bullets of lists. */
final class Sentences {
    private static final Pattern END = Pattern.compile(
            "(?= )(?<=[.!?][\"')]?)(?<!\\b(?:Inc|Corp|Co|Ltd|vs|[Aa]pprox|No|Rs|Mrs?|Ms|U\\.S|i\\.e|e\\.g|pp?"
                    + "|Jan|Feb|Mar|Apr|Aug|Sept?|Oct|Nov|Dec)\\.) (?![a-z])|(?<=。)|(?<=[?!])(?=\\p{IsHan})");
    private static final Pattern NUMBERING = Pattern.compile("(?m)^[# ]{0,8}\\(?\\d\\d?(?:[.)] |[.)、](?=\\p{IsHan}))");

    /** A dash before a lone figure may be its sign, and stays. */
    private static final Pattern BULLET = Pattern.compile("^(?:[#>•]++ ?|\\* |- (?!\\p{Sc}?\\d[^ ]*+(?: \\w++)?$))");

    private static final Pattern FIGURE_FIRST =
            Pattern.compile("[-(]?(?:[A-Z]{2,3} ?)?\\p{Sc}?[-(]?\\d(?!\\d{3}\\b(?![.,]\\d))");

    private Sentences() {}

    /** A line goes on with the one before it if it starts with "=", or with the figure that a colon announced. */
    static List<String> of(String text) {
        boolean numbered = NUMBERING.matcher(text).results().limit(2).count() == 2;
        List<StringBuilder> lines = new ArrayList<>();
        for (String raw : (numbered ? NUMBERING.matcher(text).replaceAll("") : text)
                .lines()
                .toList()) {
            String line = BULLET.matcher(raw.strip()).replaceFirst("");
            if (line.isEmpty()) {
                continue;
            }
            if (!lines.isEmpty() && continues(lines.get(lines.size() - 1), line)) {
                lines.get(lines.size() - 1).append(' ').append(line);
            } else {
                lines.add(new StringBuilder(line));
            }
        }
        return lines.stream()
                .flatMap(END::splitAsStream)
                .map(String::strip)
                .filter(sentence -> !sentence.isEmpty())
                .toList();
    }

    private static boolean continues(CharSequence before, String line) {
        char last = before.charAt(before.length() - 1);
        return line.startsWith("=")
                || line.startsWith("≈")
                || last == '='
                || (last == ':' && FIGURE_FIRST.matcher(line).lookingAt());
    }
}
