package dev.assay.suites.bizfin.task;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.assay.contracts.run.Variant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A variant's one option. */
public enum Prompting {
    @JsonProperty("zero-shot")
    ZERO_SHOT,

    @JsonProperty("cot")
    COT;

    record Options(@Nullable Prompting prompting) {}

    public static Prompting of(Variant variant) {
        return Objects.requireNonNullElse(variant.read(Options.class).prompting(), ZERO_SHOT);
    }
}
