package dev.assay.contracts.schedule;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.Instant;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One turn of a schedule.
 *
 * @param tick counts from 1 within the schedule
 * @param at when it was due, or was fired by hand
 * @param run absent if none could be started. The run may have been deleted since
 * @param cause why it was missed, paused, failed or was cancelled
 */
public record Tick(
        String schedule,
        long tick,
        Instant at,
        State state,
        @Nullable String run,
        @Nullable String cause) {

    public enum State {
        @JsonProperty("running")
        RUNNING,
        @JsonProperty("paused")
        PAUSED,
        @JsonProperty("succeeded")
        SUCCEEDED,
        @JsonProperty("failed")
        FAILED,
        @JsonProperty("cancelled")
        CANCELLED,
        @JsonProperty("missed")
        MISSED;

        public boolean hasEnded() {
            return this != RUNNING && this != PAUSED;
        }

        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
