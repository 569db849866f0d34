package dev.assay.calendars;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.Month;
import java.time.temporal.TemporalAdjusters;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The weekdays on which New York's exchanges close, or close early. */
final class UsHolidays {
    /** Before it, the rules and the list of other closures differ. */
    static final int FIRST_YEAR = 1998;

    private static final int FIRST_JUNETEENTH = 2022;

    /** September 11, Hurricane Sandy and days of mourning. */
    private static final Set<LocalDate> OTHER_CLOSURES = Stream.of(
                    "2001-09-11",
                    "2001-09-12",
                    "2001-09-13",
                    "2001-09-14",
                    "2004-06-11",
                    "2007-01-02",
                    "2012-10-29",
                    "2012-10-30",
                    "2018-12-05",
                    "2025-01-09")
            .map(LocalDate::parse)
            .collect(Collectors.toUnmodifiableSet());

    private UsHolidays() {}

    static boolean closes(LocalDate date) {
        int year = date.getYear();
        return OTHER_CLOSURES.contains(date)
                || switch (date.getMonth()) {
                    // A New Year's Day on a Saturday is not made up for, so only January is looked at.
                    case JANUARY -> observes(date, 1) || (year >= FIRST_YEAR && isNth(date, 3, DayOfWeek.MONDAY));
                    case FEBRUARY -> isNth(date, 3, DayOfWeek.MONDAY);
                    case MARCH, APRIL -> date.plusDays(2).equals(easter(year));
                    case MAY -> isNth(date, -1, DayOfWeek.MONDAY);
                    case JUNE -> year >= FIRST_JUNETEENTH && observes(date, 19);
                    case JULY -> observes(date, 4);
                    case SEPTEMBER -> isNth(date, 1, DayOfWeek.MONDAY);
                    case NOVEMBER -> isNth(date, 4, DayOfWeek.THURSDAY);
                    case DECEMBER -> observes(date, 25);
                    case AUGUST, OCTOBER -> false;
                };
    }

    static boolean isHalfDay(LocalDate date) {
        return switch (date.getMonth()) {
            // Until 2013 a Wednesday the 3rd was a whole day.
            case JULY ->
                date.getDayOfMonth() == 3 && (date.getYear() >= 2013 || date.getDayOfWeek() != DayOfWeek.WEDNESDAY);
            case NOVEMBER -> isNth(date.minusDays(1), 4, DayOfWeek.THURSDAY);
            case DECEMBER -> date.getDayOfMonth() == 24;
            default -> false;
        };
    }

    /** A holiday on a Saturday moves to Friday, and one on a Sunday to Monday. */
    private static boolean observes(LocalDate date, int dayOfMonth) {
        LocalDate holiday = date.withDayOfMonth(dayOfMonth);
        return date.equals(
                switch (holiday.getDayOfWeek()) {
                    case SATURDAY -> holiday.minusDays(1);
                    case SUNDAY -> holiday.plusDays(1);
                    default -> holiday;
                });
    }

    private static boolean isNth(LocalDate date, int n, DayOfWeek day) {
        return date.equals(date.with(TemporalAdjusters.dayOfWeekInMonth(n, day)));
    }

    /** The Sunday after the paschal full moon, by Lichtenberg's form of Gauss's formula. */
    private static LocalDate easter(int year) {
        int century = year / 100;
        int cycle = year % 19;
        int moon = (19 * cycle + 15 + (3 * century + 3) / 4 - (8 * century + 13) / 25) % 30;
        LocalDate fullMoon = LocalDate.of(year, Month.MARCH, 21).plusDays(moon - (moon + cycle / 11) / 29L);
        return fullMoon.with(TemporalAdjusters.next(DayOfWeek.SUNDAY));
    }
}
