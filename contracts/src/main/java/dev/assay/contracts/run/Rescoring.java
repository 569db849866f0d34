package dev.assay.contracts.run;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.Json;
import org.jspecify.annotations.Nullable;

/**
 * The body of {@code POST /api/v1/runs/{run}/rescore}. What is left out stays as it was in the run.
 *
 * @param scoring replaces all of the run's scoring options
 */
public record Rescoring(
        @Nullable ObjectNode scoring, @Nullable String judge) {
    public RunSpec applyTo(RunSpec spec) {
        ObjectNode changed = (ObjectNode) Json.tree(spec);
        if (scoring != null) {
            changed.set("scoring", scoring);
        }
        if (judge != null) {
            changed.withObjectProperty("roles").put("judge", judge);
        }
        return Json.read(changed, RunSpec.class);
    }
}
