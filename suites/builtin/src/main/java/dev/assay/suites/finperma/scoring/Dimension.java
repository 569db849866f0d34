package dev.assay.suites.finperma.scoring;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.assay.suites.finperma.wording.Words;

/** What a question tests. */
public enum Dimension {
    MEMORY_FIDELITY,
    PREFERENCE_REASONING,
    CONTEXT_ADAPTATION;

    public static final String TAG = "dimension";

    @JsonValue
    public String label() {
        return Words.label(this);
    }
}
