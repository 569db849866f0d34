package dev.assay.suites.stage;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.inference.InferenceResult;
import dev.assay.contracts.inference.Step;
import dev.assay.contracts.source.SourceReader;
import java.util.List;
import java.util.Map;

/**
 * Puts one part into words, as a procedure that ends with the part's items. Hosted by dialogue-service. An exception
 * other than a source's outage fails the build, with its message as the cause.
 */
public interface DialogueStage {
    /**
     * A part that calls no model is done at once, and must then give the same items every time.
     *
     * @param facts what the persona stage gave; a missing node for a suite without one
     */
    Step<Part> begin(JsonNode input, JsonNode facts, SourceReader sources);

    /** Goes on from the state of the last step. It is pure: all that it needs is in that state. */
    default Step<Part> advance(JsonNode state, List<InferenceResult> results) {
        throw new IllegalStateException("this suite calls no model to build its items");
    }

    /** A part's items, and counts of what happened on the way, for the manifest. */
    record Part(List<Item> items, Map<String, Long> counts) {}
}
