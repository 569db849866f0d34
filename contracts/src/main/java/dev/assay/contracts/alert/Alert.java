package dev.assay.contracts.alert;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.assay.contracts.Json;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * {@code assay.alert.v1}: an alert was raised or cleared. Order is not promised; the highest sequence wins.
 *
 * @param alert its id, the same when it is cleared
 * @param sequence 1 when it is raised, and 2 when it is cleared
 * @param summary what this event says, as a sentence
 * @param evidence what raised it
 * @param recovery what showed that it had recovered
 */
public record Alert(
        String alert,
        long sequence,
        State state,
        Kind kind,
        String schedule,
        String suite,
        Map<String, String> labels,
        @Nullable String subject,
        @Nullable String variant,
        @Nullable String metric,
        String summary,
        Instant raisedAt,
        Evidence evidence,
        @Nullable Instant clearedAt,
        @Nullable Resolution resolution,
        @Nullable Evidence recovery) {

    /** The same on the topic and in a webhook, and in every repeat. */
    public static String eventId(String alert, long sequence) {
        return alert + "-" + sequence;
    }

    public enum State {
        @JsonProperty("raised")
        RAISED,
        @JsonProperty("cleared")
        CLEARED
    }

    public enum Kind {
        @JsonProperty("metric-fell")
        METRIC_FELL,
        @JsonProperty("errors-rose")
        ERRORS_ROSE,
        @JsonProperty("invalid-rose")
        INVALID_ROSE,

        @JsonProperty("model-changed")
        MODEL_CHANGED,
        @JsonProperty("run-missed")
        RUN_MISSED,
        @JsonProperty("run-paused")
        RUN_PAUSED,
        @JsonProperty("run-failed")
        RUN_FAILED;

        public String word() {
            return Json.tree(this).asText();
        }
    }

    public enum Resolution {
        @JsonProperty("recovered")
        RECOVERED,
        /** Someone took the new level, or the new model version, as the reference. */
        @JsonProperty("accepted")
        ACCEPTED,
        /** It changed again, and a new alert stands in its place. */
        @JsonProperty("superseded")
        SUPERSEDED,
        /** The schedule was removed, or no longer measures the same thing. */
        @JsonProperty("schedule-changed")
        SCHEDULE_CHANGED
    }

    /**
     * What was seen.
     *
     * @param tick absent when no word of a tick has come
     * @param versions the model versions that the provider reported in the run, and before it {@code knownVersions}
     * @param cause why a run was missed, paused or failed, or got no-go
     * @param slices those that clearly fell, the clearest first; absent if none did
     */
    public record Evidence(
            @Nullable Long tick,
            @Nullable String run,
            @Nullable Change change,
            @Nullable List<String> versions,
            @Nullable List<String> knownVersions,
            @Nullable String cause,
            @Nullable List<Change> slices) {}
}
