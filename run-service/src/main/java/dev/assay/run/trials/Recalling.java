package dev.assay.run.trials;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.inference.InferenceResult;
import dev.assay.contracts.inference.Step;
import dev.assay.contracts.run.RunSpec;
import dev.assay.contracts.run.Variant;
import dev.assay.suites.Suites;
import dev.assay.suites.stage.Item;
import dev.assay.suites.stage.Memory;
import dev.assay.suites.stage.Recall;
import dev.assay.suites.stage.TrialStage;
import java.util.Collections;
import java.util.List;

/** Takes a variant's memory through one cluster's history, and stores what it recalls for each item. */
record Recalling(Feeding feeding, RunSpec spec, List<Long> ordinals) implements Errand {
    static final String KIND = "memory";

    @Override
    public String id() {
        return feeding.id(KIND);
    }

    @Override
    public String run() {
        return feeding.run();
    }

    Step<Ending> begin(List<Item> items) {
        Variant variant = spec.variant(feeding.variant());
        return memory().begin(
                        id(),
                        items.stream()
                                .map(item -> stage().history(item.context(), variant))
                                .toList())
                .map(this::end);
    }

    @Override
    public Step<Ending> advance(JsonNode state, List<InferenceResult> results) {
        return memory().advance(state, results).map(this::end);
    }

    @Override
    public Ending fail(String cause) {
        return end(Collections.nCopies(ordinals.size(), Recall.failed(cause)));
    }

    private TrialStage stage() {
        return Suites.named(spec.suite()).trials();
    }

    private Memory memory() {
        return stage().memory(spec.variant(feeding.variant()), spec.rolesOrNone())
                .orElseThrow();
    }

    private Ending end(List<Recall> recalls) {
        return (tx, errands) ->
                RecallTable.add(tx, run(), feeding.variant(), ordinals, recalls).chain(() -> feeding.end(tx));
    }
}
