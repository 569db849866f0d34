package dev.assay.suites.scorers;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Splits objects and lists of objects, in text that may or may not be JSON. */
public final class Members {
    private static final Pattern KEY = Pattern.compile(
            "\\s{0,40}+(?:\"([^\"\\n]{1,120}+)\"|'([^'\\n]{1,120}+)'|(\\p{L}[^:,;\"{}\\[\\]\\n]{0,120}+))\\s{0,8}:");

    private Members() {}

    /** The values by key, with or without braces around them. A key with two different values voids the object. */
    public static Optional<Map<String, String>> of(String object) {
        String text = ReplyText.normalised(object).strip().replaceFirst("(?s)^\\{(.*)}$", "$1");
        Map<String, String> members = new LinkedHashMap<>();
        Matcher key = KEY.matcher(text);
        String blanked = Values.withBlankStrings(text);
        for (int from = 0; from < text.length(); ) {
            if (!key.region(from, text.length()).lookingAt()) {
                return Optional.empty();
            }
            String name = Stream.of(key.group(1), key.group(2), key.group(3))
                    .filter(Objects::nonNull)
                    .collect(Collectors.joining())
                    .strip();
            int end = valueEnd(blanked, key.end());
            String value = text.substring(key.end(), end).strip().replaceAll("^[\"']|[\"']?,?$", "");
            if (!members.computeIfAbsent(name, unused -> value).equals(value)) {
                return Optional.empty();
            }
            from = end + 1;
        }
        return members.isEmpty() ? Optional.empty() : Optional.of(members);
    }

    /** The objects that stand directly in the list that opens here. Empty when it was cut off. */
    static Optional<List<String>> objectsIn(String text, String blanked, int open) {
        return Values.within(blanked, open).map(list -> {
            List<String> objects = new ArrayList<>();
            for (int at = list.indexOf('{'); at >= 0; ) {
                int end = at
                        + Values.within(list, at)
                                .map(inner -> inner.length() + 2)
                                .orElse(list.length() - at);
                objects.add(text.substring(open + 1 + at, open + 1 + end));
                at = list.indexOf('{', end);
            }
            return objects;
        });
    }

    /** A comma ends a value only before another key, because it may also group digits. */
    private static int valueEnd(String blanked, int start) {
        Matcher key = KEY.matcher(blanked);
        int depth = 0;
        for (int at = start; at < blanked.length(); at++) {
            char c = blanked.charAt(at);
            depth += c == '[' || c == '{' ? 1 : c == ']' || c == '}' ? -1 : 0;
            if (depth == 0
                    && (c == ',' || c == ';' || c == '\n')
                    && key.region(at + 1, blanked.length()).lookingAt()) {
                return at;
            }
        }
        return blanked.length();
    }
}
