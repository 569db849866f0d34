package dev.assay.platform.engine;

import dev.assay.contracts.inference.InferenceResult;
import java.util.List;

/** The calls that a solver last asked for, in order, with their results. After a wait there are none. */
public record Round(List<Exchange> exchanges, Transcript transcript) {
    public List<InferenceResult> results() {
        return exchanges.stream().map(Exchange::result).toList();
    }
}
