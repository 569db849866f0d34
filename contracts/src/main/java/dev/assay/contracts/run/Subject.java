package dev.assay.contracts.run;

import com.fasterxml.jackson.annotation.JsonCreator;
import dev.assay.contracts.inference.Parameters;
import org.jspecify.annotations.Nullable;

/** A model or a baseline to test. In a spec it is a name, or a mapping that also sets parameters. */
public record Subject(String name, @Nullable Parameters parameters) {
    public static final String BASELINE_PREFIX = "baseline/";

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public static Subject named(String name) {
        return new Subject(name, null);
    }

    public boolean isBaseline() {
        return name.startsWith(BASELINE_PREFIX);
    }
}
