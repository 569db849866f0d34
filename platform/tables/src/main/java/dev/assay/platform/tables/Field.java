package dev.assay.platform.tables;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A column that an importer looks for.
 *
 * @param headers what it may be called, the best first; case, spacing and punctuation don't matter
 */
public record Field(boolean required, List<String> headers) {
    private static final Pattern WORD_START =
            Pattern.compile("(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll}{2})");
    private static final Pattern PUNCTUATION = Pattern.compile("[^\\p{L}\\p{M}\\p{N}]+");

    public static Field required(String... headers) {
        return new Field(true, List.of(headers));
    }

    public static Field optional(String... headers) {
        return new Field(false, List.of(headers));
    }

    public String name() {
        return headers.get(0);
    }

    /** A table looks a field up for each cell, where hashing all its headers would take much of the time. */
    @Override
    public int hashCode() {
        return name().hashCode();
    }

    /** "Risk Attitude" and "riskAttitude" both give risk_attitude. */
    public static String snakeCase(String header) {
        String words = WORD_START
                .matcher(Normalizer.normalize(header, Normalizer.Form.NFKC))
                .replaceAll(" ");
        return PUNCTUATION
                .matcher(words)
                .replaceAll(" ")
                .strip()
                .replace(' ', '_')
                .toLowerCase(Locale.ROOT);
    }

    /** The positions of the cells that bear the best name present. */
    List<Integer> findIn(List<String> cells) {
        List<String> names = cells.stream().map(Field::bare).toList();
        return headers.stream()
                .map(Field::bare)
                .map(header -> IntStream.range(0, names.size())
                        .filter(i -> names.get(i).equals(header))
                        .boxed()
                        .toList())
                .filter(positions -> !positions.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    static String bare(String header) {
        boolean plain = Texts.all(header, c -> c == ' ' || c == '_' || (c < 128 && Character.isLetterOrDigit(c)));
        // Each row of JSON is matched anew, and the patterns would take most of the time.
        return (plain ? header.toLowerCase(Locale.ROOT).replace(" ", "") : snakeCase(header)).replace("_", "");
    }
}
