package dev.assay.run.datasets.preparation;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.assay.contracts.Ids;
import dev.assay.contracts.source.DatasetRow;
import dev.assay.run.datasets.preparation.Identifiers.Found;
import dev.assay.run.datasets.preparation.Identifiers.Kind;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Puts a placeholder such as [PHONE_3] for each identifier. One value has one placeholder in the whole dataset, so a
 * target still matches its question, and a column of clients still tells them apart.
 */
final class Masking implements Step {
    static final Pattern PLACEHOLDER = Pattern.compile("\\[(EMAIL|PHONE|CARD|ACCOUNT|ID|TERM)_\\d+]");
    private static final Pattern NUMBER = Pattern.compile("\\s*-?\\d{1,15}(?:\\.\\d+)?\\s*");

    private final OwnTerms terms;

    /** By the value's hash. */
    private final Map<Long, String> placeholders = new HashMap<>();

    private final Map<Kind, Integer> counts = new EnumMap<>(Kind.class);

    Masking(OwnTerms terms) {
        this.terms = terms;
    }

    @Override
    public boolean prepare(Row row) {
        String id = row.id().asText("");
        if (!isNumber(id) && !Identifiers.in(id, terms).isEmpty()) {
            throw row.origin()
                    .refuse(
                            "the id holds something to be masked, and ids are kept as they are; remove or rename the column");
        }
        maskEdited(row);
        return true;
    }

    void maskEdited(Row row) {
        Map<Long, String> inRow = new HashMap<>();
        replaceBesideId(row, (column, text) -> mask(column, text, inRow));
        // A value that is only a number is a figure, unless the row has shown it to be something else.
        if (!inRow.isEmpty()) {
            replaceBesideId(row, (column, text) -> isNumber(text) ? inRow.getOrDefault(hash(text), text) : text);
        }
    }

    @Override
    public String summary() {
        return counts.isEmpty()
                ? "found nothing to mask"
                : counts.entrySet().stream()
                        .map(count -> count.getKey().name().toLowerCase(Locale.ROOT) + " " + count.getValue())
                        .collect(Collectors.joining(", ", "masked different values (", ")"));
    }

    /** A column's name is a cue, as the same word would be in a sentence. */
    private String mask(String column, String text, Map<Long, String> inRow) {
        String cue = column.replaceAll("(?<=[a-z])(?=[A-Z])", " ") + ": ";
        String read = cue + text;
        int offset = read.length() - text.length();
        StringBuilder masked = new StringBuilder();
        int done = offset;
        for (Found found : Identifiers.in(read, terms)) {
            if (found.start() >= offset && (found.named() || !isNumber(text)) && !isInPlaceholder(read, found)) {
                long hash = hash(read.substring(found.start(), found.end()));
                String placeholder = placeholders.computeIfAbsent(
                        hash, unused -> "[" + found.kind() + "_" + counts.merge(found.kind(), 1, Integer::sum) + "]");
                inRow.put(hash, placeholder);
                masked.append(read, done, found.start()).append(placeholder);
                done = found.end();
            }
        }
        return masked.append(read, done, read.length()).toString();
    }

    private static boolean isInPlaceholder(String text, Found found) {
        int from = Math.max(0, found.start() - 10);
        return PLACEHOLDER
                .matcher(text)
                .region(from, Math.min(text.length(), found.end() + 10))
                .results()
                .anyMatch(placeholder -> placeholder.start() < found.start() && found.end() < placeholder.end());
    }

    private static long hash(String value) {
        String plain = Identifiers.narrow(value).toLowerCase(Locale.ROOT);
        return Ids.seed(plain.contains("@") ? plain : plain.replaceAll("[\\s().-]", ""));
    }

    /** Of up to 15 digits: a longer one is more likely a card than a figure. */
    private static boolean isNumber(String text) {
        return NUMBER.matcher(text).matches();
    }

    private static void replaceBesideId(Row row, BiFunction<String, String, String> change) {
        row.fields().properties().stream()
                .filter(field -> !DatasetRow.isSameColumn(field.getKey(), "id"))
                .forEach(field -> field.setValue(replace(field.getKey(), field.getValue(), change)));
    }

    /** Replaces each text and number, at any depth, given the key that it stands under. */
    private static JsonNode replace(String column, JsonNode value, BiFunction<String, String, String> change) {
        if (value instanceof ObjectNode object) {
            object.properties().forEach(field -> field.setValue(replace(field.getKey(), field.getValue(), change)));
        } else if (value instanceof ArrayNode array) {
            for (int at = 0; at < array.size(); at++) {
                array.set(at, replace(column, array.get(at), change));
            }
        } else if (value.isTextual() || value.isNumber()) {
            String changed = change.apply(column, value.asText());
            return changed.equals(value.asText()) ? value : TextNode.valueOf(changed);
        }
        return value;
    }
}
