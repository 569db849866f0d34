package dev.assay.run.datasets.preparation;

import dev.assay.platform.tables.InputFile;
import dev.assay.platform.tables.Texts;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;

/** A user's own names and terms. They match in any case and spacing, and not within a longer English word or number. */
final class OwnTerms {
    private final NavigableSet<String> terms = new TreeSet<>();

    OwnTerms(Collection<String> listed) {
        listed.stream()
                .map(term -> lower(Identifiers.narrow(Texts.strip(term))).replaceAll("\\s+", " "))
                .filter(term -> !term.isEmpty())
                .forEach(terms::add);
    }

    /** One term a line. */
    static OwnTerms read(List<InputFile> files) {
        List<String> lines = new ArrayList<>();
        for (InputFile file : files) {
            List<String> own =
                    file.lines().stream().filter(line -> !line.isBlank()).toList();
            if (own.isEmpty()) {
                throw file.refuse("the file holds no terms");
            }
            // A spreadsheet puts quotes around a cell that holds a comma.
            own.forEach(line -> lines.add(line.strip().replaceFirst("^\"(.*)\"$", "$1")));
        }
        return new OwnTerms(lines);
    }

    List<Identifiers.Found> in(String text) {
        List<Identifiers.Found> found = new ArrayList<>();
        String lower = terms.isEmpty() ? "" : lower(text);
        for (int start = 0; start < lower.length(); start++) {
            int end = isBoundary(lower, start) ? longestAt(lower, start) : start;
            if (end > start) {
                found.add(new Identifiers.Found(Identifiers.Kind.TERM, start, end, true));
            }
        }
        return found;
    }

    /** Reads on while some term begins with what has been read. */
    private int longestAt(String text, int start) {
        int longest = start;
        String read = "";
        for (int end = start + 1; end <= text.length(); end++) {
            char character = text.charAt(end - 1);
            if (!Character.isWhitespace(character)) {
                read += character;
            } else if (!read.endsWith(" ")) {
                read += " ";
            }
            String next = terms.ceiling(read);
            if (next == null || !next.startsWith(read)) {
                break;
            }
            longest = next.equals(read) && isBoundary(text, end) ? end : longest;
        }
        return longest;
    }

    private static boolean isBoundary(String text, int at) {
        return at == 0 || at == text.length() || !isSpelt(text.charAt(at - 1)) || !isSpelt(text.charAt(at));
    }

    /** Of a script that puts spaces between words. */
    private static boolean isSpelt(char character) {
        return Character.isLetterOrDigit(character) && !Character.isIdeographic(character);
    }

    /** Character for character, so that positions hold. */
    private static String lower(String text) {
        StringBuilder lower = new StringBuilder();
        text.chars()
                .forEach(character -> lower.append(character == '’' ? '\'' : Character.toLowerCase((char) character)));
        return lower.toString();
    }
}
