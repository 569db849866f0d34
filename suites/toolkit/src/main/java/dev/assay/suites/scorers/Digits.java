package dev.assay.suites.scorers;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.regex.Pattern;

/** The two ways to write a decimal mark and group digits. */
enum Digits {
    /** 1,234.5. Groups of two are Indian: 12,34,567. */
    POINT('.', "[1-9]\\d{0,2}(?:[,' ]\\d{3})++|[1-9]\\d?(?:,\\d\\d(?=,))++,\\d{3}"),
    /** 1.234,5. */
    COMMA(',', "[1-9]\\d{0,2}(?:[.' ]\\d{3})++");

    /** A run of digits with what may stand between them. It is always taken whole. */
    static final String RUN = "(?:[1-9]\\d{0,2}(?: \\d{3}(?![\\d/]))++|\\d|(?<![\\p{Alnum}.)])\\.(?=\\d))"
            + "(?:\\d|[.,](?=\\d)|'(?=\\d{3}))*+";

    private static final int LONGEST = 100;

    private final char mark;
    private final Pattern form;

    Digits(char mark, String grouped) {
        this.mark = mark;
        this.form = Pattern.compile("(?:" + grouped + "|\\d*+)(?:[" + mark + "]\\d++)?");
    }

    Optional<BigDecimal> read(String run) {
        return run.length() <= LONGEST && form.matcher(run).matches()
                ? Optional.of(new BigDecimal(plain(run)))
                : Optional.empty();
    }

    /** With no groups, and a point for its mark. */
    private String plain(String run) {
        StringBuilder plain = new StringBuilder();
        run.chars()
                .filter(c -> c == mark || Character.isDigit(c))
                .forEach(c -> plain.append(c == mark ? '.' : (char) c));
        return plain.toString();
    }
}
