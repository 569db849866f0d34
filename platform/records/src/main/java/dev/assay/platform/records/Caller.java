package dev.assay.platform.records;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.assay.contracts.Topic;

/** A service that calls models. Each has a topic of its own for results, so that none reads another's. */
public enum Caller {
    @JsonProperty("run")
    RUN(Topic.RUN_RESULTS),
    @JsonProperty("dialogue")
    DIALOGUE(Topic.DIALOGUE_RESULTS);

    private final Topic results;

    Caller(Topic results) {
        this.results = results;
    }

    public Topic results() {
        return results;
    }
}
