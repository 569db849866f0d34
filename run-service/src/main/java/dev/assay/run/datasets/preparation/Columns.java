package dev.assay.run.datasets.preparation;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Json;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where a row has its question and its target. */
record Columns(List<String> inputs, @Nullable String target) {
    String questionOf(Row row) {
        return inputs.stream()
                .map(column -> text(row.required(column, "input")))
                .collect(Collectors.joining("\n\n"));
    }

    /** Without the keys and roles of a list of messages, which all such questions share. */
    String wordsOf(Row row) {
        return inputs.stream()
                .map(column -> row.required(column, "input"))
                .flatMap(value ->
                        (value.findValues("content").isEmpty() ? List.of(value) : value.findValues("content")).stream())
                .map(Columns::text)
                .collect(Collectors.joining("\n"));
    }

    String targetColumn(Row row) {
        return target != null
                ? target
                : Stream.of("target", "answer", "答案", "label")
                        .filter(name -> !row.get(name).isMissingNode())
                        .findFirst()
                        .orElse("target");
    }

    /** Questions may be prepared before they have targets. One that the user named must be there. */
    String targetOf(Row row) {
        return text(target == null ? row.get(targetColumn(row)) : row.required(target, "target"));
    }

    private static String text(JsonNode value) {
        return value.isContainerNode() ? Json.write(value) : value.asText("");
    }
}
