package dev.assay.run.topics;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.Topic;
import dev.assay.platform.tables.Origin;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * How far a stream has come: for each topic, the next offset in each partition. The client holds it, as the id of its
 * last event, so any replica can go on from there.
 */
record Cursor(Map<Topic, List<Long>> offsets) {
    static final Cursor NONE = new Cursor(Map.of());

    private static final Pattern PART = Pattern.compile("([a-z.]+)_(\\d[\\d_]*)");

    static Cursor parse(String text) {
        Map<Topic, List<Long>> offsets = new EnumMap<>(Topic.class);
        for (String part : text.split("~", -1)) {
            Matcher parts = PART.matcher(part);
            if (!parts.matches()) {
                throw foreign(text);
            }
            try {
                offsets.put(
                        StreamFilter.topic(parts.group(1)),
                        Arrays.stream(parts.group(2).split("_", -1))
                                .map(Long::valueOf)
                                .toList());
            } catch (IllegalArgumentException e) {
                throw foreign(text);
            }
        }
        return new Cursor(offsets);
    }

    static BadInput foreign(String text) {
        return new BadInput(Origin.quote(text) + " is not the id of an event in this Assay's stream");
    }

    /** It needs no escaping in a URL. */
    String text() {
        return offsets.entrySet().stream()
                .map(topic -> topic.getValue().stream()
                        .map(Object::toString)
                        .collect(Collectors.joining("_", topic.getKey().suffix() + "_", "")))
                .collect(Collectors.joining("~"));
    }
}
