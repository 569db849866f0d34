package dev.assay.contracts.run;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.Names;
import org.jspecify.annotations.Nullable;

/**
 * The body of {@code POST /api/v1/runs/{run}/rescore}. What is left out stays as it was in the run.
 *
 * @param scoring replaces all of the run's scoring options
 * @param name that of the new run
 */
public record Rescoring(
        @Nullable ObjectNode scoring,
        @Nullable String judge,
        @Nullable String name) {
    public RunSpec applyTo(RunSpec spec) {
        ObjectNode changed = (ObjectNode) Json.tree(spec.withGate(null));
        // A cached verdict could be that of the judge's last version.
        changed.remove("cache");
        if (name != null) {
            changed.put("name", Names.require("name", name));
        }
        if (scoring != null) {
            changed.set("scoring", scoring);
        }
        if (judge != null) {
            changed.withObjectProperty("roles").put("judge", judge);
        }
        return Json.read(changed, RunSpec.class);
    }
}
