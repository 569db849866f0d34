package dev.assay.platform.tables;

import java.text.Normalizer;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;

/** Cleans what spreadsheets and web pages leave around a value. */
public final class Texts {
    private static final int LONGEST_KEY = 200;
    private static final Pattern ODD_SPACES = Pattern.compile("\\s+");

    private Texts() {}

    /** Refuses text that can't be stored as it is. JSON's escapes can spell both kinds. */
    public static String storable(Origin origin, String what, String text) {
        if (text.indexOf(0) >= 0) {
            throw origin.refuse(what + " holds a NUL character; remove it");
        }
        return wellFormed(origin, what, text);
    }

    public static String wellFormed(Origin origin, String what, String text) {
        if (text.codePoints().anyMatch(character -> Character.getType(character) == Character.SURROGATE)) {
            throw origin.refuse(what + " holds half of a surrogate pair, which is no character; remove it");
        }
        return text;
    }

    /** Text that identifies something, such as an investor. */
    public static String key(Origin origin, String what, String text) {
        if (isBlank(text) || text.length() > LONGEST_KEY) {
            throw origin.refuse(what + " " + Origin.quote(text) + " must have 1 to " + LONGEST_KEY + " characters");
        }
        return storable(origin, what, text);
    }

    /** Also strips no-break and zero-width spaces, and gives accented letters one spelling. */
    public static String strip(String text) {
        if (all(text, Texts::isVisibleAscii)) {
            return text;
        }
        int start = 0;
        int end = text.length();
        while (start < end && isSpace(text.charAt(start))) {
            start++;
        }
        while (start < end && isSpace(text.charAt(end - 1))) {
            end--;
        }
        return Normalizer.normalize(text.substring(start, end), Normalizer.Form.NFC);
    }

    static boolean isBlank(String text) {
        return all(text, Texts::isSpace);
    }

    /** Called for every cell, where a stream costs several times as much. */
    static boolean all(String text, IntPredicate test) {
        for (int i = 0; i < text.length(); i++) {
            if (!test.test(text.charAt(i))) {
                return false;
            }
        }
        return true;
    }

    /** A date, number or symbol, with full-width characters made plain, and without Excel's marks for text. */
    static String plain(String text) {
        String plain = strip(text);
        if (!all(plain, Texts::isVisibleAscii)) {
            plain = ODD_SPACES
                    .matcher(Normalizer.normalize(plain, Normalizer.Form.NFKC))
                    .replaceAll(" ");
        }
        if (plain.length() > 2 && plain.startsWith("=\"") && plain.endsWith("\"")) {
            return plain.substring(2, plain.length() - 1);
        }
        return plain.startsWith("'") ? plain.substring(1) : plain;
    }

    private static boolean isVisibleAscii(int character) {
        return character > ' ' && character < 127;
    }

    private static boolean isSpace(int character) {
        return Character.isWhitespace(character)
                || Character.isSpaceChar(character)
                || Character.getType(character) == Character.FORMAT;
    }
}
