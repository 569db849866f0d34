package dev.assay.contracts.score;

import com.fasterxml.jackson.annotation.JsonProperty;

/** How a trial ended. */
public enum Outcome {
    @JsonProperty("scored")
    SCORED,
    /** The reply was unreadable, refused or cut off. It scores 0, and counts in the metrics. */
    @JsonProperty("invalid")
    INVALID,
    /** There was no reply, or no verdict. It has no score, and is counted beside the metrics. */
    @JsonProperty("error")
    ERROR
}
