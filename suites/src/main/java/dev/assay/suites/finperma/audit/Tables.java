package dev.assay.suites.finperma.audit;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Json;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The cells of the audit's tables. */
final class Tables {
    private Tables() {}

    static List<JsonNode> row(@Nullable Object... cells) {
        return Arrays.stream(cells)
                .map(cell -> cell == null ? Json.MAPPER.nullNode() : Json.tree(cell))
                .toList();
    }

    static @Nullable Double share(double part, long whole) {
        return whole == 0 ? null : part / whole;
    }
}
