package dev.assay.suites.mila.evidence;

import dev.assay.contracts.source.Activity;
import java.time.LocalDate;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The calendar: every Monday to Friday is a trading day, and a holiday is one without trades. */
public final class Days {
    private static final int WEEK = 5;

    /** 1970-01-05, in days from the epoch. */
    private static final int FIRST_MONDAY = 4;

    private Days() {}

    /** What happens at a weekend counts on Monday, since Friday's cutoff comes before it. */
    public static LocalDate of(LocalDate date) {
        return date(number(date));
    }

    public static LocalDate of(Activity record) {
        return of(record.date());
    }

    public static LocalDate plus(LocalDate day, int days) {
        return date(number(day) + days);
    }

    public static int between(LocalDate from, LocalDate to) {
        return number(to) - number(from);
    }

    /** A log by trading day, with each day's records in their order. */
    public static NavigableMap<LocalDate, List<Activity>> group(List<Activity> log) {
        return log.stream().collect(Collectors.groupingBy(Days::of, TreeMap::new, Collectors.toList()));
    }

    private static int number(LocalDate date) {
        int days = Math.toIntExact(date.toEpochDay() - FIRST_MONDAY);
        return WEEK * Math.floorDiv(days, 7) + Math.min(WEEK, Math.floorMod(days, 7));
    }

    private static LocalDate date(int number) {
        return LocalDate.ofEpochDay(FIRST_MONDAY + 7L * Math.floorDiv(number, WEEK) + Math.floorMod(number, WEEK));
    }
}
