package dev.assay.run.schedules;

import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** What a schedule does now. */
sealed interface Turn {
    /** How long a tick waits for the last run to end, or for a service to answer, before it counts as missed. */
    Duration GRACE = Duration.ofMinutes(5);

    record Wait() implements Turn {}

    record Fire(Instant at, Instant next) implements Turn {}

    /**
     * Gives up on a tick, and on those that have come since.
     *
     * @param first absent if they are all on record as missed already
     * @param makeUp whether {@code due} is itself a missed tick, for which a run is still to be started
     */
    record Miss(@Nullable Instant first, boolean several, Instant due, boolean makeUp) implements Turn {}

    /**
     * Decides from the stored facts alone.
     *
     * @param makingUp whether the tick that is due is on record as missed
     * @param busy whether the last run is still at work
     */
    static Turn of(Cron cron, Instant due, boolean makingUp, boolean busy, Instant now) {
        if (now.isBefore(due)) {
            return new Wait();
        }
        Instant latest = cron.latest(due, now);
        boolean late = now.isAfter(latest.plus(GRACE));
        if (latest.equals(due) && (makingUp || !late)) {
            return busy ? new Wait() : new Fire(makingUp ? now : due, cron.next(now));
        }
        Instant first = makingUp ? cron.next(due) : due;
        if (!late) {
            return new Miss(
                    first.isBefore(latest) ? first : null, cron.next(first).isBefore(latest), latest, false);
        }
        // A run that is still at work measures the present, so no other is owed.
        return new Miss(first, first.isBefore(latest), busy ? cron.next(now) : latest, !busy);
    }
}
