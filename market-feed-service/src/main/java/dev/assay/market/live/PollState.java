package dev.assay.market.live;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Where one poll stands.
 *
 * @param have the end of the newest bar stored, or when anything else was last fetched in full
 * @param resumeAt as in {@link Harvest}
 * @param misses how many calls in a row have failed, or lacked the bar that was due
 * @param gap as in {@link Harvest}; kept until the feed is started again
 */
record PollState(
        @Nullable Instant have,
        @Nullable Instant resumeAt,
        Instant askedAt,
        int misses,
        boolean refused,
        @Nullable String trouble,
        @Nullable String gap) {
    static final PollState NEW = new PollState(null, null, Instant.EPOCH, 0, false, null, null);

    PollState restarted() {
        return new PollState(have, resumeAt, Instant.EPOCH, 0, false, null, null);
    }
}
