package dev.assay.suites.scorers;

import dev.assay.contracts.Json;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds where a value ends, in text that may or may not be JSON. */
final class Values {
    private static final Pattern STRING_MEMBER = Pattern.compile("\"\\s{0,8}:\\s{0,8}\"");
    private static final Pattern NEXT_KEY = Pattern.compile(",\\s*+[\"']");
    private static final Pattern FIRST_KEY = Pattern.compile("\\{\\s*+\"[^\"]*+\"\\s*+:");

    private Values() {}

    /** The value that follows a key's colon, unquoted. Empty when it was cut off. */
    static Optional<String> after(String text, int colonEnd) {
        int start = skipSpace(text, colonEnd);
        int end = end(text, start);
        return end < 0
                ? Optional.empty()
                : Optional.of(unquoted(text.substring(start, end).strip()));
    }

    /** What lies between the bracket at this place and its partner. Empty when it has none. */
    static Optional<String> within(String text, int open) {
        int end = bracketEnd(text, open);
        return end < 0 ? Optional.empty() : Optional.of(text.substring(open + 1, end - 1));
    }

    /** The value in the last object, if that has one field and no more. */
    static Optional<String> soleField(String text) {
        int close = text.lastIndexOf('}');
        int open = opening(text, close);
        Matcher key = FIRST_KEY.matcher(text);
        if (open < 0 || !key.region(open, close).lookingAt()) {
            return Optional.empty();
        }
        int end = end(text, skipSpace(text, key.end()));
        return end >= 0 && end <= close && text.substring(end, close).matches("[\\s,]*+")
                ? after(text, key.end())
                : Optional.empty();
    }

    /** Blanks the strings that are values of JSON fields, so that what they quote is not taken for a mark. */
    static String withBlankStrings(String text) {
        char[] blanked = text.toCharArray();
        Matcher member = STRING_MEMBER.matcher(text);
        for (int from = 0; from < text.length() && member.find(from); ) {
            int close = quoteAt(text, member.end() - 1, true);
            Arrays.fill(blanked, member.end(), close, ' ');
            from = close + 1;
        }
        return new String(blanked);
    }

    /** With its braces. */
    static Optional<String> lastObject(String text) {
        int close = text.lastIndexOf('}');
        int open = opening(text, close);
        return open < 0 ? Optional.empty() : Optional.of(text.substring(open, close + 1));
    }

    /** The place of this closing brace's partner, or -1. */
    private static int opening(String text, int close) {
        int open = close;
        for (int depth = 0; open >= 0; open--) {
            depth += text.charAt(open) == '}' ? 1 : text.charAt(open) == '{' ? -1 : 0;
            if (depth == 0) {
                break;
            }
        }
        return open;
    }

    private static int skipSpace(String text, int from) {
        int at = from;
        while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
            at++;
        }
        return at;
    }

    /** Past the value's last character, or -1. */
    private static int end(String text, int start) {
        if (start == text.length()) {
            return -1;
        }
        return switch (text.charAt(start)) {
            case '[', '{' -> bracketEnd(text, start);
            case '"', '\'' -> {
                int close = quoteAt(text, start, false);
                yield close == text.length() ? -1 : close + 1;
            }
            default -> bareEnd(text, start);
        };
    }

    private static int bracketEnd(String text, int open) {
        int depth = 0;
        for (int at = open; at < text.length(); at++) {
            char c = text.charAt(at);
            depth += c == '[' || c == '{' ? 1 : c == ']' || c == '}' ? -1 : 0;
            if (depth == 0) {
                return at + 1;
            }
        }
        return -1;
    }

    /** The closing quote's place, or where the search for it stopped. */
    private static int quoteAt(String text, int open, boolean onThisLine) {
        int at = open + 1;
        while (at < text.length() && text.charAt(at) != text.charAt(open) && !(onThisLine && text.charAt(at) == '\n')) {
            at += text.charAt(at) == '\\' ? 2 : 1;
        }
        return Math.min(at, text.length());
    }

    private static int bareEnd(String text, int start) {
        Matcher nextKey = NEXT_KEY.matcher(text);
        int depth = 0;
        for (int at = start; at < text.length(); at++) {
            char c = text.charAt(at);
            depth += c == '{' ? 1 : c == '}' ? -1 : 0;
            if (depth < 0
                    || c == '\n'
                    || (c == ',' && nextKey.region(at, text.length()).lookingAt())) {
                return at;
            }
        }
        boolean inOpenObject = text.lastIndexOf('{', start) > text.lastIndexOf('}', start);
        return inOpenObject || depth > 0 ? -1 : text.length();
    }

    private static String unquoted(String value) {
        if (!value.startsWith("\"") && !value.startsWith("'")) {
            return value;
        }
        String raw = value.substring(1, value.length() - 1);
        try {
            // A lone backslash before "boxed" or "text" is LaTeX, and would be read as a control character.
            return ReplyText.normalised(
                    Json.read(value.replaceAll("(?<!\\\\)\\\\(?=boxed|frac|text|times)", "\\\\\\\\"), String.class));
        } catch (IllegalArgumentException notJson) {
            return raw;
        }
    }
}
