package dev.assay.run.topics;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.Topic;
import dev.assay.platform.tables.Origin;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a client wants of a stream.
 *
 * @param fields for each field that is filtered, the values that it may have
 * @param fromStart where a topic begins that the cursor does not name: at its oldest event, or else now
 */
record StreamFilter(
        Set<Topic> topics,
        Map<String, List<String>> fields,
        Map<String, String> labels,
        Cursor cursor,
        boolean fromStart) {
    private static final List<Topic> USUAL = List.of(Topic.SCORES, Topic.METRICS, Topic.RUNS, Topic.ALERTS);
    private static final List<String> STARTS = List.of("now", "start");

    static StreamFilter of(
            List<String> topics,
            Map<String, List<String>> fields,
            List<String> labels,
            @Nullable String cursor,
            @Nullable String from) {
        if (from != null && !STARTS.contains(from)) {
            throw new BadInput("from must be now or start, not " + Origin.quote(from));
        }
        List<Topic> named = topics.stream()
                .flatMap(list -> Arrays.stream(list.split(",", -1)))
                .map(StreamFilter::topic)
                .toList();
        return new StreamFilter(
                EnumSet.copyOf(named.isEmpty() ? USUAL : named),
                fields,
                labels(labels),
                cursor == null || cursor.isEmpty() ? Cursor.NONE : Cursor.parse(cursor),
                "start".equals(from));
    }

    static Topic topic(String name) {
        return Topic.published().stream()
                .filter(topic -> topic.suffix().equals(name))
                .findFirst()
                .orElseThrow(() -> BadInput.unknown(
                        "public topic",
                        name,
                        Topic.published().stream().map(Topic::suffix).toList()));
    }

    /** An event that lacks a filtered field does not pass. */
    boolean passes(JsonNode data) {
        return fields.entrySet().stream()
                        .allMatch(field -> field.getValue().isEmpty()
                                || field.getValue().stream()
                                        .anyMatch(value -> value.equals(
                                                data.path(field.getKey()).textValue())))
                && labels.entrySet().stream()
                        .allMatch(label -> label.getValue()
                                .equals(data.path("labels").path(label.getKey()).textValue()));
    }

    private static Map<String, String> labels(List<String> given) {
        Map<String, String> labels = new HashMap<>();
        for (String label : given) {
            String[] parts = label.split("=", 2);
            if (parts.length < 2 || labels.put(parts[0], parts[1]) != null) {
                throw new BadInput("give each label once, as NAME=VALUE, not " + Origin.quote(label));
            }
        }
        return labels;
    }
}
