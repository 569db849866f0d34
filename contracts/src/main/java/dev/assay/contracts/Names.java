package dev.assay.contracts;

import java.util.regex.Pattern;

/** The rule for names that users give to sources, runs, models and variants. They appear in URLs and in references. */
public final class Names {
    private static final Pattern VALID = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{N}._-]{0,99}");

    private Names() {}

    public static String require(String what, String name) {
        if (!VALID.matcher(name).matches()) {
            throw new BadInput(what + " '" + name + "' must start with a letter or digit and hold at most 100"
                    + " letters, digits, dots, hyphens and underscores");
        }
        return name;
    }
}
