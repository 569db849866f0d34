package dev.assay.contracts.run;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Some of a run's open prompts.
 *
 * @param next to be passed as {@code after}; absent on the last page
 */
public record PromptPage(
        String run,
        State state,
        List<Prompt> items,
        @Nullable String next) {
    public enum State {
        /** The corpus or the prompts are still being made. None is given, and no reply is taken. */
        @JsonProperty("preparing")
        PREPARING,
        /** Replies are awaited. An empty page then means that the next turns are not ready yet. */
        @JsonProperty("open")
        OPEN,
        /** No prompt is given until the run is resumed. Replies to those already given are taken. */
        @JsonProperty("paused")
        PAUSED,
        /** Nothing more will be asked. */
        @JsonProperty("done")
        DONE
    }
}
