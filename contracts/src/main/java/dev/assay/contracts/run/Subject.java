package dev.assay.contracts.run;

import com.fasterxml.jackson.annotation.JsonCreator;
import dev.assay.contracts.Names;
import dev.assay.contracts.inference.Parameters;
import org.jspecify.annotations.Nullable;

/** A model, a baseline or an external system to test. In a spec it is a name, or a mapping that also sets parameters. */
public record Subject(String name, @Nullable Parameters parameters) {
    public static final String BASELINE_PREFIX = "baseline/";

    /** Marks a system that Assay does not call: it fetches its prompts, and posts its replies. */
    public static final String EXTERNAL_PREFIX = "external/";

    public Subject {
        if (name.startsWith(EXTERNAL_PREFIX)) {
            Names.require("the external subject's name", name.substring(EXTERNAL_PREFIX.length()));
        }
    }

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public static Subject named(String name) {
        return new Subject(name, null);
    }

    public boolean isExternal() {
        return name.startsWith(EXTERNAL_PREFIX);
    }

    public boolean isBaseline() {
        return name.startsWith(BASELINE_PREFIX);
    }
}
