package dev.assay.contracts.inference;

import com.fasterxml.jackson.annotation.JsonProperty;
import org.jspecify.annotations.Nullable;

/**
 * Why a request has no reply. The message never holds a key.
 *
 * @param usage what the provider billed for its attempts, if anything
 */
public record Failure(Kind kind, String message, @Nullable Usage usage) {
    public Failure(Kind kind, String message) {
        this(kind, message, null);
    }

    public enum Kind {
        /** This request can't succeed: it was rejected, it overflows the context, or every retry failed. */
        @JsonProperty("failed")
        FAILED,
        /** No request to this model can succeed until a person acts: a bad key, spent credit, no such model. */
        @JsonProperty("blocked")
        BLOCKED,
        /** A session was being written and may or may not have arrived, so its conversation is of no more use. */
        @JsonProperty("uncertain")
        UNCERTAIN,
        /** Its owner was withdrawn before the call was made or retried. */
        @JsonProperty("withdrawn")
        WITHDRAWN
    }
}
