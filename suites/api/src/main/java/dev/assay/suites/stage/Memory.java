package dev.assay.suites.stage;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.inference.InferenceResult;
import dev.assay.contracts.inference.ModelKind;
import dev.assay.contracts.inference.Step;
import java.util.List;
import java.util.Optional;

/** Recalls something for each item of one cluster, as a procedure. It sees histories alone, and never a gold. */
public interface Memory {

    /** The model or memory server that it calls. */
    Optional<Need> needs();

    /**
     * Ends with a recall for each history, in order. An exception ends the items' trials as errors.
     *
     * @param name differs for each run, variant and cluster
     */
    Step<List<Recall>> begin(String name, List<History> histories);

    default Step<List<Recall>> advance(JsonNode state, List<InferenceResult> results) {
        throw new IllegalStateException("this memory makes no calls");
    }

    record Need(String name, ModelKind kind) {}
}
