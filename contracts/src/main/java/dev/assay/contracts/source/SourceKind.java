package dev.assay.contracts.source;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.Service;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** What users can import. The service that owns a kind serves it under {@code /api/v1/<path>}. */
public enum SourceKind {
    @JsonProperty("prices")
    PRICES("prices", Service.MARKET),
    @JsonProperty("actions")
    ACTIONS("actions", Service.MARKET),
    @JsonProperty("news")
    NEWS("news", Service.MARKET),
    @JsonProperty("choices")
    CHOICES("choices", Service.PERSONA),
    @JsonProperty("trades")
    TRADES("trades", Service.PERSONA),
    @JsonProperty("events")
    EVENTS("events", Service.PERSONA),
    @JsonProperty("dataset")
    DATASET("datasets", Service.RUN);

    private final String path;
    private final Service owner;

    SourceKind(String path, Service owner) {
        this.path = path;
        this.owner = owner;
    }

    public static SourceKind named(String word) {
        return Arrays.stream(values())
                .filter(kind -> kind.word().equals(word))
                .findFirst()
                .orElseThrow(() -> BadInput.unknown("kind", word, words()));
    }

    public static List<String> words() {
        return Arrays.stream(values()).map(SourceKind::word).toList();
    }

    public Service owner() {
        return owner;
    }

    public String path() {
        return path;
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
