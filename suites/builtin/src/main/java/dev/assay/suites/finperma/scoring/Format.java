package dev.assay.suites.finperma.scoring;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.assay.suites.finperma.wording.Words;

/** How a question is answered. */
public enum Format {
    CHOICE,
    OPEN;

    public static final String TAG = "format";

    @JsonValue
    public String label() {
        return Words.label(this);
    }
}
