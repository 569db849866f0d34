package dev.assay.contracts.source;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Locale;

/** What users can import. The service that owns a kind serves it under {@code /api/v1/<path>}. */
public enum SourceKind {
    @JsonProperty("prices")
    PRICES("prices"),
    @JsonProperty("actions")
    ACTIONS("actions"),
    @JsonProperty("news")
    NEWS("news"),
    @JsonProperty("choices")
    CHOICES("choices"),
    @JsonProperty("trades")
    TRADES("trades"),
    @JsonProperty("events")
    EVENTS("events"),
    @JsonProperty("dataset")
    DATASET("datasets");

    private final String path;

    SourceKind(String path) {
        this.path = path;
    }

    public String path() {
        return path;
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
