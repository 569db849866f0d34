package dev.assay.suites.custom;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.Json;
import dev.assay.contracts.source.DatasetRow;
import java.util.Optional;

/** A row's values. Each refusal names the row's file and line. */
record Cells(DatasetRow row) {
    JsonNode value(String column) {
        return row.get(column);
    }

    Optional<String> text(String column) {
        JsonNode value = value(column);
        if (value.isContainerNode()) {
            throw refuse("'" + column + "' must be text, a number, true or false");
        }
        return value.isNull() || value.asText().isBlank() ? Optional.empty() : Optional.of(value.asText());
    }

    String required(String column) {
        return text(column).orElseThrow(() -> refuse("'" + column + "' is missing or empty"));
    }

    /** A list or a mapping is given as JSON. */
    String written(String column) {
        JsonNode value = value(column);
        return value.isContainerNode() ? Json.write(value) : text(column).orElse("");
    }

    /** The list or mapping in a column. A table can only hold one as JSON text. */
    Optional<JsonNode> structure(String column) {
        JsonNode value = value(column);
        if (value.isTextual() && value.asText().stripLeading().matches("(?s)[\\[{].*")) {
            try {
                return Optional.of(Json.read(value.asText(), JsonNode.class));
            } catch (IllegalArgumentException notJson) {
                return Optional.empty();
            }
        }
        return Optional.of(value).filter(JsonNode::isContainerNode);
    }

    BadInput refuse(String cause) {
        return new BadInput(row.origin() + ": " + cause);
    }
}
