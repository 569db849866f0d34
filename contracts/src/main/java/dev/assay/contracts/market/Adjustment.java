package dev.assay.contracts.market;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.assay.contracts.BadInput;
import java.util.Arrays;
import java.util.Locale;

/** What a source's figures already allow for, as its user declared. */
public enum Adjustment {
    @JsonProperty("none")
    NONE,
    @JsonProperty("splits")
    SPLITS,
    @JsonProperty("all")
    ALL;

    public static Adjustment named(String word) {
        return Arrays.stream(values())
                .filter(each -> each.word().equals(word))
                .findFirst()
                .orElseThrow(() -> new BadInput("adjusted must be none, splits or all, not '" + word + "'"));
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
