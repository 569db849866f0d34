package dev.assay.suites.custom;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Step;
import dev.assay.contracts.source.DatasetRow;
import dev.assay.contracts.source.SourceReader;
import dev.assay.suites.stage.Context;
import dev.assay.suites.stage.DialogueStage;
import dev.assay.suites.stage.Item;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

final class RowItems implements DialogueStage {
    @Override
    public Step<Part> begin(JsonNode input, JsonNode facts, SourceReader sources) {
        RowRange range = Json.read(input, RowRange.class);
        List<DatasetRow> rows = sources.rows(range.dataset(), range.offset(), range.count());
        List<Item> items = items(rows, range.form(), range.examples());
        long shown = (long) rows.size() - items.size();
        return new Step.Done<>(new Part(items, shown == 0 ? Map.of() : Map.of("left_out_as_examples", shown)));
    }

    /** A question that is among the examples is left out, since its prompt would hold its target. */
    static List<Item> items(List<DatasetRow> rows, Form form, List<Example> examples) {
        Map<String, String> origins = new HashMap<>();
        List<Item> items = new ArrayList<>();
        for (DatasetRow row : rows) {
            Cells cells = new Cells(row);
            String id = form.fields().idOf(cells);
            String earlier = origins.put(id, row.origin());
            if (earlier != null) {
                throw cells.refuse("the id '" + id + "' is also that of " + earlier);
            }
            Question question = form.question(cells);
            if (examples.stream().noneMatch(example -> example.question().equals(question))) {
                List<Context.Block> blocks = new ArrayList<>();
                form.system(cells).ifPresent(text -> blocks.add(Context.Block.of(RowTrials.SYSTEM, text)));
                examples.forEach(example -> blocks.add(Context.Block.of(RowTrials.EXAMPLE, example)));
                question.earlier().forEach(message -> blocks.add(Context.Block.of(RowTrials.EARLIER, message)));
                blocks.add(Context.Block.of(RowTrials.INPUT, question.text()));
                items.add(new Item(
                        id,
                        form.fields().clusterOf(cells),
                        form.fields().tagsOf(cells),
                        form.scorer(),
                        RowScoring.gold(form, cells),
                        new Context(blocks)));
            }
        }
        return items;
    }
}
