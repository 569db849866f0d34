package dev.assay.contracts;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds what a misspelt name was meant to be. */
final class Spelling {
    private static final int LONGEST_COMPARED = 200;

    private Spelling() {}

    static Optional<String> nearest(String name, Collection<String> valid) {
        String typed =
                name.substring(0, Math.min(name.length(), LONGEST_COMPARED)).toLowerCase(Locale.ROOT);
        return valid.stream().sorted().min(Comparator.comparingInt(each -> distance(typed, each)));
    }

    /** A name typed without its prefix ("momentum" for "baseline/momentum") is one edit away. */
    private static int distance(String typed, String valid) {
        String whole = valid.toLowerCase(Locale.ROOT);
        return Math.min(edits(typed, whole), 1 + edits(typed, whole.substring(whole.indexOf('/') + 1)));
    }

    private static int edits(String a, String b) {
        int[] row = IntStream.rangeClosed(0, b.length()).toArray();
        for (int i = 1; i <= a.length(); i++) {
            int diagonal = row[0];
            row[0] = i;
            for (int j = 1; j <= b.length(); j++) {
                int replaced = diagonal + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replaced, 1 + Math.min(row[j], row[j - 1]));
            }
        }
        return row[b.length()];
    }
}
