package dev.assay.contracts.alert;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One event of an alert on its way to one webhook.
 *
 * @param sequence the event's
 * @param next when it is tried again, while it is pending
 * @param trouble why the last attempt failed
 */
public record Delivery(
        String webhook,
        long sequence,
        State state,
        int attempts,
        @Nullable Instant next,
        @Nullable String trouble) {

    public enum State {
        @JsonProperty("pending")
        PENDING,
        @JsonProperty("delivered")
        DELIVERED,
        @JsonProperty("abandoned")
        ABANDONED
    }
}
