package dev.assay.market.replay;

import dev.assay.calendars.Interval;
import dev.assay.calendars.Timetable;
import dev.assay.contracts.market.Adjustment;
import dev.assay.contracts.source.SourceRef;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a replay plays: sources at the versions that they had when it began.
 *
 * @param start just before the first fact to publish
 * @param end when the last became known
 */
record Programme(
        @Nullable SourceRef prices,
        @Nullable SourceRef news,
        @Nullable SourceRef actions,
        List<String> symbols,
        @Nullable String index,
        @Nullable Timetable timetable,
        @Nullable Adjustment adjusted,
        Instant start,
        Instant end) {
    private static final int BARS_A_STEP = 2_000;
    private static final int MOST_BARS_A_DAY = 7;

    /** How far the clock may move in one transaction. */
    Duration longestStep() {
        int aDay = Math.max(1, symbols.size()) * (isHourly() ? MOST_BARS_A_DAY : 1);
        return Duration.ofDays(Math.max(1, BARS_A_STEP / aDay));
    }

    /** A bar a second. */
    double usualSpeed() {
        return (double) (isHourly() ? Duration.ofHours(1) : Duration.ofDays(1)).toSeconds();
    }

    private boolean isHourly() {
        return timetable != null && timetable.interval() == Interval.HOURLY;
    }
}
