package dev.assay.contracts.inference;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a model said.
 *
 * @param text the answer without the reasoning; empty when there is none
 * @param latencyMs of the attempt that succeeded, without time spent queued
 * @param modelVersion as the provider reported it
 * @param cached whether it was reused from an earlier run, and so cost nothing
 * @param embeddings for a call that asked for them: one for each text, in order
 * @param leftOut the parameters that the model refused, and that the call was made without; absent if there are none
 */
public record Reply(
        String text,
        @Nullable String reasoning,
        Finish finish,
        Usage usage,
        long latencyMs,
        @Nullable String modelVersion,
        boolean cached,
        @Nullable List<Embedding> embeddings,
        @Nullable List<String> leftOut) {
    /** Text and reasoning together stay under this many bytes of JSON, so that the reply fits a record. */
    public static final int MAX_BYTES = 512 * 1024;

    public Reply(
            String text,
            @Nullable String reasoning,
            Finish finish,
            Usage usage,
            long latencyMs,
            @Nullable String modelVersion,
            boolean cached) {
        this(text, reasoning, finish, usage, latencyMs, modelVersion, cached, null);
    }

    public Reply(
            String text,
            @Nullable String reasoning,
            Finish finish,
            Usage usage,
            long latencyMs,
            @Nullable String modelVersion,
            boolean cached,
            @Nullable List<Embedding> embeddings) {
        this(text, reasoning, finish, usage, latencyMs, modelVersion, cached, embeddings, null);
    }

    /** The same reply as a later run gets it, at no cost. */
    public Reply reused() {
        return new Reply(text, reasoning, finish, Usage.NONE, latencyMs, modelVersion, true, embeddings, leftOut);
    }

    public Reply madeWithout(List<String> parameters) {
        return new Reply(
                text,
                reasoning,
                finish,
                usage,
                latencyMs,
                modelVersion,
                cached,
                embeddings,
                parameters.isEmpty() ? null : parameters);
    }

    /** What a baseline said. */
    public static Reply ofRule(String text) {
        return new Reply(text, null, Finish.COMPLETE, Usage.NONE, 0, null, false);
    }

    public enum Finish {
        @JsonProperty("complete")
        COMPLETE,
        @JsonProperty("cut-off")
        CUT_OFF,
        @JsonProperty("refused")
        REFUSED
    }
}
