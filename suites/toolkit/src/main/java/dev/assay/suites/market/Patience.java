package dev.assay.suites.market;

import dev.assay.calendars.Slot;
import dev.assay.suites.stage.Episode;
import dev.assay.suites.stage.LiveFeed;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How long a live trial waits for a bar that is due. */
public final class Patience {
    /** For a bar that a trial can't do without. */
    public static final Duration LONG = Duration.ofHours(24);

    /** The last part of a wait. It is counted from a wake, so that after downtime the feed can fill its gap. */
    private static final Duration CATCHING_UP = Duration.ofMinutes(20);

    private @Nullable Instant overdueSince;

    /** From what {@link #overdueSince} gave. */
    public Patience(@Nullable Instant overdueSince) {
        this.overdueSince = overdueSince;
    }

    /** When the last part of a wait began. Bars that were all as late by then share it. */
    public @Nullable Instant overdueSince() {
        return overdueSince;
    }

    /** Empty when it is time to do without the bar. */
    public Optional<Episode.Turn> awaiting(Slot slot, Duration allowed, LiveFeed feed) {
        if (feed.hasFinished()) {
            return Optional.empty();
        }
        if (feed.now().isBefore(slot.end())) {
            return Optional.of(new Episode.Wait(slot.end(), false));
        }
        Instant lastPart = slot.end().plus(allowed).minus(CATCHING_UP);
        if (feed.now().isBefore(lastPart)) {
            return Optional.of(new Episode.Wait(lastPart, true));
        }
        if (overdueSince == null || overdueSince.isBefore(lastPart)) {
            overdueSince = feed.now();
        }
        Instant deadline = overdueSince.plus(CATCHING_UP);
        return feed.now().isBefore(deadline) ? Optional.of(new Episode.Wait(deadline, true)) : Optional.empty();
    }
}
