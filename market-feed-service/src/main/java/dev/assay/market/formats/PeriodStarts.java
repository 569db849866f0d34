package dev.assay.market.formats;

import dev.assay.contracts.source.Bar;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.NavigableSet;
import java.util.TreeSet;

/** Tells weekly and monthly bars that are dated by their first day, whose closes would be known too early. */
final class PeriodStarts {
    private static final int ENOUGH = 6;
    private static final int SHORTEST_WEEK = 5;
    private static final int FIRST_DAYS = 4;
    private static final double NEARLY_ALL = 0.8;

    private final NavigableSet<LocalDate> days = new TreeSet<>();

    /** A close alone may be that of one day in each week. */
    void add(Bar bar) {
        if (bar.high() != null) {
            days.add(bar.date());
        }
    }

    boolean areLikely() {
        long starts = days.stream()
                .filter(day -> day.getDayOfWeek() == DayOfWeek.MONDAY || day.getDayOfMonth() <= FIRST_DAYS)
                .filter(day ->
                        days.higher(day) == null || ChronoUnit.DAYS.between(day, days.higher(day)) >= SHORTEST_WEEK)
                .count();
        return days.size() >= ENOUGH && starts >= NEARLY_ALL * days.size();
    }
}
