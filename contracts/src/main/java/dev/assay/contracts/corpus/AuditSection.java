package dev.assay.contracts.corpus;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Json;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One table of a corpus's audit.
 *
 * @param rows each with a value for every column: a string, a number or null
 * @param notes how to read it
 */
public record AuditSection(
        String title,
        List<String> columns,
        @JsonSetter(contentNulls = Nulls.SET) List<List<JsonNode>> rows,
        List<String> notes) {
    public static List<JsonNode> row(@Nullable Object... cells) {
        return Arrays.stream(cells)
                .map(cell -> cell == null ? Json.MAPPER.nullNode() : Json.tree(cell))
                .toList();
    }
}
