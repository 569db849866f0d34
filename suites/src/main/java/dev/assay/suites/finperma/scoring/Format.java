package dev.assay.suites.finperma.scoring;

import com.fasterxml.jackson.annotation.JsonValue;

/** How a question is answered. */
public enum Format {
    CHOICE,
    OPEN;

    public static final String TAG = "format";

    @JsonValue
    public String label() {
        return Labels.of(this);
    }
}
