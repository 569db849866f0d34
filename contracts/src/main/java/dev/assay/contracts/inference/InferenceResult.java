package dev.assay.contracts.inference;

import org.jspecify.annotations.Nullable;

/**
 * How a request ended: with a reply or with a failure, never both. Keyed by the request's id.
 *
 * @param resolved what the model's name stood for, with a reply from the gateway
 */
public record InferenceResult(
        String id,
        String model,
        @Nullable Reply reply,
        @Nullable Failure failure,
        @Nullable ResolvedModel resolved) {
    public InferenceResult {
        if ((reply == null) == (failure == null)) {
            throw new IllegalArgumentException("result " + id + " must hold either a reply or a failure");
        }
    }

    public InferenceResult(String id, String model, @Nullable Reply reply, @Nullable Failure failure) {
        this(id, model, reply, failure, null);
    }

    public InferenceResult from(ResolvedModel source) {
        return new InferenceResult(id, model, reply, failure, source);
    }

    public Usage usage() {
        if (reply != null) {
            return reply.usage();
        }
        return failure == null || failure.usage() == null ? Usage.NONE : failure.usage();
    }

    /** False for a call that was blocked or withdrawn. Its earlier attempts may have cost something all the same. */
    public boolean wasMade() {
        return !failedAs(Failure.Kind.BLOCKED) && !failedAs(Failure.Kind.WITHDRAWN);
    }

    public boolean failedAs(Failure.Kind kind) {
        return failure != null && failure.kind() == kind;
    }
}
