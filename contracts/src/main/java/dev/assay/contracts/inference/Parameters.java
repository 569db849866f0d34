package dev.assay.contracts.inference;

import dev.assay.contracts.BadInput;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a model is asked to generate. What is left out is left to the provider. */
public record Parameters(
        @Nullable Double temperature,
        @Nullable Double topP,
        @Nullable Integer maxTokens,
        @Nullable Integer seed,
        @Nullable List<String> stop,
        @Nullable String reasoningEffort) {
    public static final Parameters NONE = new Parameters(null, null, null, null, null, null);

    public Parameters {
        BadInput.requireAtLeast("temperature", temperature, 0);
        BadInput.requireAtLeast("maxTokens", maxTokens, 1);
        BadInput.requireWithin("topP", topP, 0, 1);
    }

    /** These, with whatever the others set taking their place. */
    public Parameters with(@Nullable Parameters others) {
        if (others == null) {
            return this;
        }
        return new Parameters(
                either(others.temperature, temperature),
                either(others.topP, topP),
                either(others.maxTokens, maxTokens),
                either(others.seed, seed),
                either(others.stop, stop),
                either(others.reasoningEffort, reasoningEffort));
    }

    public Parameters withMaxTokens(int limit) {
        return new Parameters(temperature, topP, limit, seed, stop, reasoningEffort);
    }

    private static <T> @Nullable T either(@Nullable T first, @Nullable T second) {
        return first != null ? first : second;
    }
}
