package dev.assay.suites.custom;

import com.fasterxml.jackson.annotation.JsonFormat;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.source.DatasetRow;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Which columns hold the parts of an item. The id, input and target go by their own names unless they are named.
 *
 * @param options one column with a list of a question's options, or one column for each option
 */
record Fields(
        @Nullable String id,
        @Nullable String input,
        @Nullable String target,
        @Nullable String cluster,

        @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY) @Nullable
        List<String> tags,

        @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY) @Nullable
        List<String> options) {

    static final Fields DEFAULTS = new Fields(null, null, null, null, null, null);

    /** Tags travel on every score event, and each adds slices to a run's metrics. */
    private static final int MOST_TAGS = 10;

    private static final int LONGEST_LABEL = 100;

    Fields {
        if (tags != null && tags.size() > MOST_TAGS) {
            throw new BadInput("tags may name at most " + MOST_TAGS + " columns");
        }
    }

    /** The id stays unnamed, because naming its column makes it required. */
    Fields withDefaults(List<DatasetRow> rows) {
        boolean grouped = tags == null && rows.get(0).fields().has(DatasetRow.GROUP);
        return new Fields(
                id, inputColumn(), targetColumn(), cluster, grouped ? List.of(DatasetRow.GROUP) : tags, options);
    }

    /** Refuses a column that none of these rows has. The input's is the prompt's to ask for. */
    void check(List<DatasetRow> rows) {
        require("generate.fields.id", id, rows);
        require("generate.fields.target", targetColumn(), rows);
        require("generate.fields.cluster", cluster, rows);
        tagColumns().forEach(tag -> require("generate.fields.tags", tag, rows));
        optionColumns().forEach(option -> require("generate.fields.options", option, rows));
    }

    static void require(String place, @Nullable String column, List<DatasetRow> rows) {
        if (column != null && rows.stream().allMatch(row -> row.get(column).isMissingNode())) {
            List<String> columns = rows.stream()
                    .flatMap(row -> row.fields().properties().stream())
                    .map(Map.Entry::getKey)
                    .distinct()
                    .toList();
            throw new BadInput(
                    place + ": " + BadInput.unknown("column", column, columns).getMessage());
        }
    }

    String idOf(Cells cells) {
        return id == null ? cells.text("id").orElse(Long.toString(cells.row().number())) : cells.required(id);
    }

    String clusterOf(Cells cells) {
        return cluster == null ? idOf(cells) : label(cells, cluster, cells.required(cluster));
    }

    /** An empty cell gives no tag. */
    Map<String, String> tagsOf(Cells cells) {
        Map<String, String> values = new TreeMap<>();
        tagColumns().forEach(tag -> cells.text(tag).ifPresent(value -> values.put(tag, label(cells, tag, value))));
        return values;
    }

    String inputColumn() {
        return Objects.requireNonNullElse(input, "input");
    }

    String targetColumn() {
        return Objects.requireNonNullElse(target, "target");
    }

    List<String> tagColumns() {
        return tags == null ? List.of() : tags;
    }

    List<String> optionColumns() {
        return options == null ? List.of() : options;
    }

    private static String label(Cells cells, String column, String value) {
        if (value.strip().length() > LONGEST_LABEL || value.indexOf('\0') >= 0) {
            throw cells.refuse("'" + column + "' must be a label of at most " + LONGEST_LABEL + " characters");
        }
        return value.strip();
    }
}
