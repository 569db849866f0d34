package dev.assay.suites.custom;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.Documents;
import dev.assay.contracts.Json;
import dev.assay.contracts.source.DatasetRow;
import dev.assay.contracts.source.SourceInfo;
import dev.assay.contracts.source.SourceKind;
import dev.assay.contracts.source.SourceReader;
import dev.assay.contracts.source.SourceRef;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A question with its reply, shown before an item's own. */
record Example(Question question, String reply) {
    private static final String PLACE = "generate.examples";

    /** They travel with each part of the build. */
    private static final int MOST_CHARACTERS = 200_000;

    /** The first rows of a dataset. */
    record From(String dataset, int count) {
        From {
            BadInput.requireWithin("count", count, 1, 100);
        }
    }

    /** From rows that the spec lists, or from a dataset, which is then handed to {@code used}. */
    static List<Example> of(JsonNode option, Form form, SourceReader sources, Consumer<SourceRef> used) {
        List<Example> examples = rows(option, sources, used).stream()
                .map(Cells::new)
                .map(cells -> new Example(form.question(cells), form.target(cells)))
                .toList();
        if (Json.write(examples).length() > MOST_CHARACTERS) {
            throw new BadInput(PLACE + " may hold at most " + MOST_CHARACTERS + " characters");
        }
        return examples;
    }

    private static List<DatasetRow> rows(JsonNode option, SourceReader sources, Consumer<SourceRef> used) {
        if (option.isObject()) {
            From from = Documents.read(option, From.class, PLACE);
            SourceInfo dataset = sources.latest(SourceKind.DATASET, from.dataset());
            if (dataset.rows() < from.count()) {
                throw new BadInput(PLACE + ": dataset '" + dataset.name() + "' has only " + dataset.rows() + " rows");
            }
            used.accept(dataset.ref());
            return sources.rows(dataset.ref(), 0, from.count());
        }
        if (!option.isArray() || !option.valueStream().allMatch(JsonNode::isObject)) {
            throw new BadInput(PLACE + " must be a list of rows, or {dataset: NAME, count: N}");
        }
        List<DatasetRow> rows = new ArrayList<>();
        option.forEach(
                row -> rows.add(new DatasetRow(rows.size() + 1, PLACE + "[" + rows.size() + "]", (ObjectNode) row)));
        return rows;
    }
}
