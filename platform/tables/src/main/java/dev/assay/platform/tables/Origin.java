package dev.assay.platform.tables;

import dev.assay.contracts.BadInput;

/** Where something stood in a user's file. */
public record Origin(String file, long line) {
    private static final int LONGEST_QUOTED = 60;

    public BadInput refuse(String cause) {
        return new BadInput(this + ": " + cause);
    }

    /** A value as an error shows it: short, and on one line. */
    public static String quote(String value) {
        String shown = value.length() > LONGEST_QUOTED ? value.substring(0, LONGEST_QUOTED) + "..." : value;
        return "'" + shown.replaceAll("[\\p{Cc}\\p{Cs}]+", " ") + "'";
    }

    @Override
    public String toString() {
        return file + ", line " + line;
    }
}
