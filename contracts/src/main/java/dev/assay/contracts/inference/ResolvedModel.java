package dev.assay.contracts.inference;

import dev.assay.contracts.Json;
import org.jspecify.annotations.Nullable;

/**
 * What a model's name stood for when it was called. An address or a body may hold a secret, so each is a fingerprint.
 *
 * @param model the provider's id for it
 * @param parameters the call's, laid over those of the models file
 * @param body absent if the models file adds nothing to requests
 */
public record ResolvedModel(
        String provider,
        String model,
        String address,
        Parameters parameters,
        @Nullable String body) {

    /** Such as {@code {"temperature":0.0}, body 3fa2c1d0}; empty if all is left to the provider. */
    public String settings() {
        String given = parameters.equals(Parameters.NONE) ? "" : Json.write(parameters);
        return body == null ? given : given + (given.isEmpty() ? "" : ", ") + "body " + body;
    }
}
