package dev.assay.run.status;

import dev.assay.contracts.Service;
import dev.assay.contracts.status.Status;
import dev.assay.platform.records.Heartbeat;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What holds runs up, from two statuses that are more than a heartbeat apart. One alone may have caught a stage that
 * has yet to send its first, or a failure that the next try mends.
 *
 * @param earlierUntil when {@code latest} becomes the earlier one
 * @param withLetters the runs that a dead letter names
 */
record Hindrances(Status earlier, Status latest, Instant earlierUntil, Set<String> withLetters) {
    private static final Duration APART = Heartbeat.PERIOD.plusSeconds(1);
    private static final Status UNKNOWN = Status.of(List.of(), Map.of(), 0, List.of());

    static final Hindrances NONE = new Hindrances(UNKNOWN, UNKNOWN, Instant.MIN, Set.of());

    Hindrances then(Status status, Set<String> runsWithLetters, Instant now) {
        return isStale(now) ? new Hindrances(latest, status, now.plus(APART), runsWithLetters) : this;
    }

    boolean isStale(Instant now) {
        return !now.isBefore(earlierUntil);
    }

    List<String> of(String run, Set<Service> needed) {
        List<String> causes = new ArrayList<>(latest.hindrances(needed));
        causes.removeIf(cause -> !latest.outagesOrNone().contains(cause)
                && !earlier.hindrances(needed).contains(cause));
        if (withLetters.contains(run)) {
            causes.add("one of its records could not be handled; see `assay dead-letters list`");
        }
        return causes;
    }
}
