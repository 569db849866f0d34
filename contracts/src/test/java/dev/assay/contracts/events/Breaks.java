package dev.assay.contracts.events;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The rule for a version of an event: it may gain optional fields, and its wording may change. Anything else breaks
 * someone: a looser schema breaks a subscriber with the old one, and a tighter one refuses events that Kafka still holds.
 */
final class Breaks {
    private static final Set<String> WORDING = Set.of("title", "description", "examples");
    private static final Set<String> UNORDERED = Set.of("required", "enum", "type");
    private static final Set<String> NESTED = Set.of("items", "additionalProperties");

    private Breaks() {}

    static List<String> between(JsonNode released, JsonNode present) {
        List<String> breaks = new ArrayList<>();
        compare("", released, present, breaks);
        return breaks;
    }

    private static void compare(String place, JsonNode released, JsonNode present, List<String> breaks) {
        Set<String> keywords = new TreeSet<>();
        Stream.of(released, present).forEach(schema -> schema.fieldNames().forEachRemaining(keywords::add));
        keywords.removeAll(WORDING);
        for (String keyword : keywords) {
            JsonNode was = released.path(keyword);
            JsonNode is = present.path(keyword);
            if (keyword.equals("properties")) {
                was.properties().forEach(field -> {
                    if (is.has(field.getKey())) {
                        compare(place + "/" + field.getKey(), field.getValue(), is.get(field.getKey()), breaks);
                    } else {
                        breaks.add(place + "/" + field.getKey() + " is gone");
                    }
                });
            } else if (NESTED.contains(keyword) && was.isObject() && is.isObject()) {
                compare(place + "/*", was, is, breaks);
            } else if (!(UNORDERED.contains(keyword) ? set(was).equals(set(is)) : was.equals(is))) {
                breaks.add(place + ": " + keyword + " has changed from '" + was + "' to '" + is + "'");
            }
        }
    }

    private static Set<JsonNode> set(JsonNode values) {
        return values.isValueNode() ? Set.of(values) : values.valueStream().collect(Collectors.toSet());
    }
}
