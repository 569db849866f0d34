package dev.assay.run.schedules;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import org.junit.jupiter.api.Test;

class TurnTest {
    private static final Cron HOURLY = new Cron("@hourly", "UTC");

    @Test
    void aTickFiresWhenItIsDueAndTheLastRunHasEnded() {
        assertThat(turn("01:59", false, false)).isEqualTo(new Turn.Wait());
        assertThat(turn("02:00", false, true)).isEqualTo(new Turn.Wait());
        assertThat(turn("02:04", false, false)).isEqualTo(new Turn.Fire(at("02:00"), at("03:00")));
    }

    @Test
    void aTickThatWouldOverlapIsMissedAndNotMadeUpFor() {
        assertThat(turn("02:06", false, true)).isEqualTo(new Turn.Miss(at("02:00"), false, at("03:00"), false));
    }

    @Test
    void afterDowntimeOneRunMakesUpForAllThatWereMissed() {
        assertThat(turn("02:30", false, false)).isEqualTo(new Turn.Miss(at("02:00"), false, at("02:00"), true));
        assertThat(turn("02:30", true, false)).isEqualTo(new Turn.Fire(at("02:30"), at("03:00")));
        assertThat(turn("09:30", false, false)).isEqualTo(new Turn.Miss(at("02:00"), true, at("09:00"), true));
    }

    @Test
    void aTickThatIsStillInTimeNeedsNoOtherToMakeUp() {
        assertThat(turn("03:01", false, false)).isEqualTo(new Turn.Miss(at("02:00"), false, at("03:00"), false));
        assertThat(turn("04:01", false, false)).isEqualTo(new Turn.Miss(at("02:00"), true, at("04:00"), false));
    }

    @Test
    void noTickIsMissedTwice() {
        assertThat(turn("03:01", true, false)).isEqualTo(new Turn.Miss(null, false, at("03:00"), false));
        assertThat(turn("03:30", true, false)).isEqualTo(new Turn.Miss(at("03:00"), false, at("03:00"), true));
    }

    /** For a tick that is due at two. */
    private static Turn turn(String now, boolean makingUp, boolean busy) {
        return Turn.of(HOURLY, at("02:00"), makingUp, busy, at(now));
    }

    private static Instant at(String time) {
        return Instant.parse("2026-06-01T" + time + ":00Z");
    }
}
