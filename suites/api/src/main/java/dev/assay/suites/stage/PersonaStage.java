package dev.assay.suites.stage;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.source.SourceReader;

/** Works out one part's investor. Hosted by persona-service. */
public interface PersonaStage {
    /** The same input always gives the same facts, which must fit in one record. */
    JsonNode facts(JsonNode input, SourceReader sources);
}
