package dev.assay.contracts.source;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * One row of a dataset, as it was imported.
 *
 * @param number its place in the dataset, from 1
 * @param origin where it stood, such as "questions.jsonl, line 7", for errors
 * @param fields whose numbers give their original spelling as {@code asText()} and when written
 */
public record DatasetRow(
        long number,
        String origin,
        @JsonDeserialize(using = Verbatim.class) ObjectNode fields) {

    /** The column in which an import names each question's group of similar ones. */
    public static final String GROUP = "question_group";

    private static final Pattern NOISE = Pattern.compile("[\\s_.-]");

    /** The value in the column of exactly this name, or else in the first that differs only in case and spacing. */
    public JsonNode get(String column) {
        return fields.path(key(fields, column));
    }

    /** The name under which these fields hold the column. */
    public static String key(ObjectNode fields, String column) {
        return fields.has(column)
                ? column
                : fields.properties().stream()
                        .map(Map.Entry::getKey)
                        .filter(key -> isSameColumn(key, column))
                        .findFirst()
                        .orElse(column);
    }

    public static boolean isSameColumn(String one, String other) {
        return NOISE.matcher(one)
                .replaceAll("")
                .equalsIgnoreCase(NOISE.matcher(other).replaceAll(""));
    }
}
