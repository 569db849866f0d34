package dev.assay.contracts.inference;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * Makes a call part of a conversation that the other side remembers: a memory server, or a stateful model.
 *
 * @param id a version 4 UUID in form, which names one investor to the other side
 * @param date of the session that is written, if it has one
 */
public record Conversation(
        String id, Action action, @Nullable LocalDate date) {

    public enum Action {
        /** The messages are one whole session. It must arrive once, so it is never repeated if it may have arrived. */
        @JsonProperty("write")
        WRITE,
        /** The messages are a question, which must leave no trace. A memory replies with what it recalls. */
        @JsonProperty("ask")
        ASK,
        /** Forget the conversation. There are no messages. */
        @JsonProperty("reset")
        RESET
    }
}
