package dev.assay.calendars;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class TimetableTest {
    private static final Timetable US = new Timetable(Market.US, Interval.HOURLY);

    @Test
    void newYorkClosesOnItsHolidays() {
        assertThat(closedWeekdays(Market.US, 2025))
                .isEqualTo("01-01 01-09 01-20 02-17 04-18 05-26 06-19 07-04 09-01 11-27 12-25");
        assertThat(closedWeekdays(Market.US, 2021)).isEqualTo("01-01 01-18 02-15 04-02 05-31 07-05 09-06 11-25 12-24");
    }

    @Test
    void shanghaiClosesOnItsHolidaysOf2027() {
        assertThat(closedWeekdays(Market.CN, 2027))
                .isEqualTo("01-01 02-05 02-08 02-09 02-10 02-11 02-12 04-05 05-03 05-04 05-05 06-09 09-15"
                        + " 10-01 10-04 10-05 10-06 10-07");
    }

    @Test
    void anUnlistedChineseYearHasOnlyItsFixedHolidays() {
        assertThat(Market.CN.knowsHolidaysOf(2026)).isTrue();
        assertThat(Market.CN.knowsHolidaysOf(2040)).isFalse();
        assertThat(closedWeekdays(Market.CN, 2040)).isEqualTo("05-01 10-01 10-02 10-03");
    }

    @Test
    void theCloseAndTheLunchBreakEndABar() {
        assertThat(hours(US, "2025-11-28")).isEqualTo("09:30-10:30 10:30-11:30 11:30-12:30 12:30-13:00");
        assertThat(hours(new Timetable(Market.US, Interval.HOURLY, true, List.of()), "2025-11-28"))
                .isEqualTo("10:00-11:00 11:00-12:00 12:00-13:00");
        assertThat(hours(new Timetable(Market.CN, Interval.HOURLY), "2025-11-28"))
                .isEqualTo("09:30-10:30 10:30-11:30 13:00-14:00 14:00-15:00");
    }

    @Test
    void theNextBarLiesBeyondWeekendsClockChangesAndClosures() {
        Instant fridayClose = Instant.parse("2025-10-31T20:00:00Z");
        Timetable shut = new Timetable(Market.US, Interval.DAILY, false, List.of(LocalDate.parse("2025-11-03")));

        assertThat(US.startingFrom(fridayClose).start()).isEqualTo("2025-11-03T14:30:00Z");
        assertThat(US.endingAfter(fridayClose.minusSeconds(1)).end()).isEqualTo(fridayClose);
        assertThat(US.lastEndedBy(Instant.parse("2025-11-03T15:29:59Z")).end()).isEqualTo(fridayClose);
        assertThat(shut.endingAfter(fridayClose).end()).isEqualTo("2025-11-04T21:00:00Z");
    }

    private static String closedWeekdays(Market market, int year) {
        return LocalDate.of(year, 1, 1)
                .datesUntil(LocalDate.of(year + 1, 1, 1))
                .filter(date -> date.getDayOfWeek().getValue() <= 5 && !market.tradesOn(date))
                .map(date -> date.toString().substring(5))
                .collect(Collectors.joining(" "));
    }

    private static String hours(Timetable timetable, String date) {
        ZoneId zone = timetable.market().zone();
        return timetable.on(LocalDate.parse(date)).stream()
                .map(slot -> LocalTime.ofInstant(slot.start(), zone) + "-" + LocalTime.ofInstant(slot.end(), zone))
                .collect(Collectors.joining(" "));
    }
}
