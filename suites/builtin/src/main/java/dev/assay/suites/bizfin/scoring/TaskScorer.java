package dev.assay.suites.bizfin.scoring;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.Json;
import dev.assay.suites.stage.Scorer;

/** Grades one task's answers. Its rules are the benchmark's, so a spec can't set them. */
public interface TaskScorer extends Scorer {

    /** Whether any reply could be graded against this gold. */
    boolean accepts(JsonNode gold);

    /** A reply that gets full marks. */
    default String ideal(JsonNode gold) {
        return Json.write(Json.object().set("answer", gold));
    }

    @Override
    default void check(ObjectNode options) {
        ErrorClasses.Options.of(options);
    }
}
