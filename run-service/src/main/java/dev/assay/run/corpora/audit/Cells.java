package dev.assay.run.corpora.audit;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Json;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of an audit's tables. */
final class Cells {
    private Cells() {}

    static List<JsonNode> row(@Nullable Object... cells) {
        return Arrays.stream(cells)
                .map(cell -> cell == null ? Json.MAPPER.nullNode() : Json.tree(cell))
                .toList();
    }
}
