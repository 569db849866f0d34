package dev.assay.run.datasets.preparation;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.Json;
import dev.assay.platform.tables.InputFile;
import dev.assay.platform.tables.Origin;
import java.util.ArrayList;
import java.util.List;

/** Rows held in memory, which are copied for each pass as a file's are read anew. */
final class Questions {
    private final List<ObjectNode> rows = new ArrayList<>();

    Questions add(String input, String target) {
        return add(Json.object().put("input", input).put("target", target));
    }

    Questions add(ObjectNode row) {
        rows.add(row);
        return this;
    }

    Preparation prepared(boolean mask, Double dedupe, List<InputFile> reviews, Integer groups) {
        return new Preparation(
                new Preparation.Options(List.of(), null, mask, List.of(), dedupe, reviews, groups), sink -> {
                    for (int i = 1; i <= rows.size(); i++) {
                        sink.accept(new Row(
                                new Origin("q.jsonl", i), i, rows.get(i - 1).deepCopy()));
                    }
                });
    }

    static List<ObjectNode> kept(Preparation preparation) {
        List<ObjectNode> kept = new ArrayList<>();
        preparation.forEach(row -> kept.add(row.fields()));
        return kept;
    }
}
