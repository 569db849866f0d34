package dev.assay.contracts.comparison;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Locale;

/** From best to worst. A gate's verdict is the worst of its checks'. */
public enum Verdict {
    @JsonProperty("go")
    GO,
    @JsonProperty("inconclusive")
    INCONCLUSIVE,
    @JsonProperty("no-go")
    NO_GO;

    public String word() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
