package dev.assay.platform.tables;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.Json;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds the rows in JSON: a list, one object after another, or a table inside the file's one object. That object is
 * itself a row if it names several of the wanted fields, and as many as any table in it.
 */
public final class JsonRows {
    private static final String ROW = "a row as a JSON object";
    private static final String ID = "id";

    private final InputFile file;
    private final List<Field> fields;
    private final BiConsumer<Origin, ObjectNode> rows;

    /** The ways in which programs write a table. A data frame has all four. */
    private enum Form {
        /** {@code [{"a": 1}, {"a": 2}]} */
        LIST,
        /** {@code {"x": {"a": 1}, "y": {"a": 2}}} */
        BY_ID,
        /** {@code {"a": [1, 2]}} or {@code {"a": {"0": 1, "1": 2}}} */
        BY_COLUMN,
        /** {@code {"columns": ["a"], "data": [[1], [2]]}} */
        SPLIT
    }

    /** @param named how many of the wanted fields its rows name */
    private record Table(List<String> path, Form form, long named) {}

    private JsonRows(InputFile file, List<Field> fields, BiConsumer<Origin, ObjectNode> rows) {
        this.file = file;
        this.fields = fields;
        this.rows = rows;
    }

    /** Gives each row. {@code shared} are fields that an object around the rows may state for all of them. */
    public static void forEach(
            InputFile file, List<Field> fields, List<Field> shared, BiConsumer<Origin, ObjectNode> rows) {
        JsonRows reader = new JsonRows(file, fields, rows);
        Optional<JsonOutline> outline = JsonOutline.of(file);
        Optional<Table> table = outline.flatMap(reader::tableIn);
        if (table.isEmpty()) {
            JsonFile.forEach(file, reader::readRows);
            return;
        }
        if (!table.get().path().isEmpty()) {
            file.remark("rows read from " + quoted(table.get()));
        }
        JsonRows inner = new JsonRows(file, fields, (origin, row) -> {
            shared.forEach(field -> share(field, outline.orElseThrow(), row));
            rows.accept(origin, row);
        });
        JsonFile.forEach(file, json -> inner.enter(json, table.get(), 0));
    }

    private static void share(Field field, JsonOutline around, ObjectNode row) {
        List<String> keys = List.copyOf(around.members().keySet());
        for (int at : field.findIn(keys)) {
            JsonNode value =
                    Objects.requireNonNull(around.members().get(keys.get(at))).scalar();
            if (value != null
                    && field.findIn(row.propertyStream().map(Map.Entry::getKey).toList())
                            .isEmpty()) {
                row.set(field.name(), value);
            }
        }
    }

    private Optional<Table> tableIn(JsonOutline top) {
        List<Table> found = new ArrayList<>();
        collect(top, List.of(), found);
        long most = found.stream().mapToLong(Table::named).max().orElse(0);
        List<Table> best = found.stream().filter(table -> table.named() == most).toList();
        // In a tie, the object's own shape says more than a list somewhere inside it.
        Optional<Table> whole =
                best.stream().filter(table -> table.path().isEmpty()).findFirst();
        long own = named(top.members().keySet());
        boolean line = file.name().matches("(?i).*\\.(jsonl|ndjson)");
        // One wanted field, such as a prompt for all rows, does not make the object a row.
        if (best.isEmpty() || own > most || (own == most && (line || (own > 1 && whole.isEmpty())))) {
            return Optional.empty();
        }
        if (whole.isEmpty() && best.size() > 1) {
            throw file.refuse("there are rows under each of "
                    + best.stream().limit(10).map(JsonRows::quoted).collect(Collectors.joining(", "))
                    + "; keep one, or save each as a file. If the object is one row, put it in [ ]");
        }
        return whole.or(() -> Optional.of(best.get(0)));
    }

    private void collect(JsonOutline value, List<String> path, List<Table> found) {
        JsonOutline first = value.first();
        if (first != null && first.isObject() && !first.members().containsKey("role")) {
            found.add(new Table(path, Form.LIST, named(first.members().keySet())));
        }
        Collection<JsonOutline> members = value.members().values();
        if (!value.isObject() || members.isEmpty()) {
            return;
        }
        JsonOutline one = members.iterator().next();
        JsonOutline data = value.members().get("data");
        boolean alike = members.size() > 1 && members.stream().allMatch(each -> each.kind() == one.kind());
        long inRows = named(one.members().keySet());
        long inColumns = named(value.members().keySet());
        if (value.members().containsKey("columns") && data != null && isListOfLists(data)) {
            found.add(new Table(
                    path,
                    Form.SPLIT,
                    named(Objects.requireNonNull(value.members().get("columns")).texts())));
        } else if (alike
                && isColumn(one, inColumns > inRows)
                && members.stream().allMatch(each -> each.size() == one.size())) {
            found.add(new Table(path, Form.BY_COLUMN, inColumns));
        } else if (alike && one.isObject() && members.stream().allMatch(each -> isLike(each, one))) {
            found.add(new Table(path, Form.BY_ID, inRows));
        } else {
            value.members()
                    .forEach((key, member) -> collect(
                            member, Stream.concat(path.stream(), Stream.of(key)).toList(), found));
        }
    }

    private static boolean isListOfLists(JsonOutline value) {
        JsonOutline first = value.first();
        return first != null && first.isList();
    }

    /** A data frame numbers its rows, unless it has an index of its own. */
    private static boolean isColumn(JsonOutline value, boolean isNamedAsOne) {
        JsonOutline first = value.first();
        if (first != null) {
            // A lone row may hold a list of messages and a list of answers.
            return value.size() > 1 && (isNamedAsOne || !first.isObject());
        }
        return value.size() > 0
                && (isNamedAsOne || value.members().keySet().stream().allMatch(key -> key.matches("\\d+")));
    }

    private static boolean isLike(JsonOutline row, JsonOutline other) {
        return row.members().keySet().stream().anyMatch(other.members()::containsKey);
    }

    private long named(Collection<String> keys) {
        List<String> names = List.copyOf(keys);
        return fields.stream().filter(field -> !field.findIn(names).isEmpty()).count();
    }

    private static String quoted(Table table) {
        return Origin.quote(String.join(".", table.path()));
    }

    private void enter(JsonFile json, Table table, int depth) {
        if (depth < table.path().size()) {
            json.eachKey("an object", key -> {
                if (key.equals(table.path().get(depth))) {
                    enter(json, table, depth + 1);
                } else {
                    json.skip();
                }
            });
            return;
        }
        switch (table.form()) {
            case LIST -> readRows(json);
            case BY_ID -> json.eachKey("rows by their ids", id -> give(json.origin(), id, json.object(ROW)));
            case BY_COLUMN -> readColumns(json.origin(), json.object("columns"));
            case SPLIT -> readSplit(json.origin(), json.object("columns and data"));
        }
    }

    private void readRows(JsonFile json) {
        Runnable row = () -> rows.accept(json.origin(), json.object(ROW));
        if (json.isList()) {
            json.eachElement("a list of rows", row);
        } else {
            row.run();
        }
    }

    private void give(Origin origin, String id, ObjectNode row) {
        rows.accept(origin, row.has(ID) ? row : row.put(ID, id));
    }

    private void readColumns(Origin origin, ObjectNode columns) {
        Map<String, ObjectNode> byIndex = new LinkedHashMap<>();
        columns.forEachEntry((name, column) -> {
            BiConsumer<String, JsonNode> cell = (index, value) ->
                    byIndex.computeIfAbsent(index, unused -> Json.object()).set(name, value);
            column.forEachEntry(cell);
            for (int at = 0; column.isArray() && at < column.size(); at++) {
                cell.accept(Integer.toString(at), column.get(at));
            }
        });
        byIndex.values().forEach(row -> rows.accept(origin, row));
    }

    private void readSplit(Origin origin, ObjectNode table) {
        JsonNode names = table.path("columns");
        for (JsonNode values : table.path("data")) {
            if (!values.isArray() || !names.isArray() || values.size() != names.size()) {
                throw origin.refuse("the row " + Origin.quote(values.toString()) + " needs one value for each column");
            }
            ObjectNode row = Json.object();
            for (int at = 0; at < names.size(); at++) {
                if (row.replace(names.get(at).asText(), values.get(at)) != null) {
                    throw origin.refuse("two columns are named "
                            + Origin.quote(names.get(at).asText()));
                }
            }
            rows.accept(origin, row);
        }
    }
}
