package dev.assay.market.replay;

import dev.assay.contracts.market.FeedInfo;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;

/**
 * How far a replay has come.
 *
 * @param pass how many times it has been started from the beginning
 * @param clock all that was known by then has been published
 * @param paidUntil the real time that the clock has made up for, in milliseconds
 */
record Progress(
        Programme programme,
        int pass,
        FeedInfo.State state,
        double speed,
        Instant clock,
        long paidUntil,
        long bars,
        long news) {
    /** After an outage a replay goes on from where it was, and doesn't rush through what it missed. */
    private static final long MOST_OWED_MILLIS = 2_000;

    static Progress before(Programme programme, int pass, double speed) {
        return new Progress(programme, pass, FeedInfo.State.STOPPED, speed, programme.start(), 0, 0, 0);
    }

    Progress in(FeedInfo.State next, double newSpeed, long realTime) {
        return new Progress(programme, pass, next, newSpeed, clock, realTime, bars, news);
    }

    /** Where the clock should be by now, as far as one step goes. */
    Instant target(long realTime) {
        long millis = (long) Math.min(
                owed(realTime) * speed, (double) programme.longestStep().toMillis());
        return Collections.min(List.of(clock.plusMillis(millis), programme.end()));
    }

    Progress movedTo(Instant time, long realTime, int moreBars, int moreNews) {
        long paid = realTime
                - owed(realTime)
                + Math.round(Duration.between(clock, time).toMillis() / speed);
        return new Progress(
                programme,
                pass,
                time.isBefore(programme.end()) ? state : FeedInfo.State.FINISHED,
                speed,
                time,
                paid,
                bars + moreBars,
                news + moreNews);
    }

    long owed(long realTime) {
        return Math.max(0, Math.min(realTime - paidUntil, MOST_OWED_MILLIS));
    }
}
