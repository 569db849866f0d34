package dev.assay.suites.finperma.scoring;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.assay.suites.finperma.wording.Words;

/** How much of the history lies before a question. */
public enum Checkpoint {
    ZERO_MEMORY,
    IN_TIMELINE,
    POST_DISTRACTION,
    POST_SHOCK;

    public static final String TAG = "checkpoint";

    @JsonValue
    public String label() {
        return Words.label(this);
    }
}
