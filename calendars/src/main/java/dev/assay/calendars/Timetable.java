package dev.assay.calendars;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * When bars are due. Past data needs none, because its own bars say what came next.
 *
 * @param onTheHour whether hourly bars start at 10:00, 11:00 and so on, as Alpha Vantage's do, and not at the open
 * @param closed days without trading that the market's calendar doesn't know
 */
public record Timetable(Market market, Interval interval, boolean onTheHour, List<LocalDate> closed) {
    private static final Duration HOUR = Duration.ofHours(1);

    public Timetable(Market market, Interval interval) {
        this(market, interval, false, List.of());
    }

    /** Whether the market's calendar has that year's holidays, or the operator has listed them. */
    public boolean knowsHolidaysOf(int year) {
        return market.knowsHolidaysOf(year) || closed.stream().anyMatch(day -> day.getYear() == year);
    }

    /** The day's bars in order; none on a holiday. The close cuts the last one short. */
    public List<Slot> on(LocalDate date) {
        if (!market.tradesOn(date) || closed.contains(date)) {
            return List.of();
        }
        if (interval == Interval.DAILY) {
            return List.of(market.session(date));
        }
        List<Slot> slots = new ArrayList<>();
        for (Slot stretch : market.stretches(date)) {
            Instant start = onTheHour
                    ? stretch.start()
                            .minusSeconds(1)
                            .truncatedTo(ChronoUnit.HOURS)
                            .plus(HOUR)
                    : stretch.start();
            for (; start.isBefore(stretch.end()); start = start.plus(HOUR)) {
                Instant end = start.plus(HOUR);
                slots.add(new Slot(date, start, end.isAfter(stretch.end()) ? stretch.end() : end));
            }
        }
        return slots;
    }

    /** The first bar that opens at or after this time: where an order would fill. */
    public Slot startingFrom(Instant time) {
        return walk(time, 1)
                .filter(slot -> !slot.start().isBefore(time))
                .findFirst()
                .orElseThrow();
    }

    /** The first bar that closes after this time: the one under way, or else the next. */
    public Slot endingAfter(Instant time) {
        return walk(time, 1)
                .filter(slot -> slot.end().isAfter(time))
                .findFirst()
                .orElseThrow();
    }

    /** The last bar that had closed by this time. */
    public Slot lastEndedBy(Instant time) {
        return walk(time, -1)
                .filter(slot -> !slot.end().isAfter(time))
                .findFirst()
                .orElseThrow();
    }

    private Stream<Slot> walk(Instant from, int step) {
        Comparator<Slot> order =
                Comparator.comparingLong(slot -> step * slot.start().getEpochSecond());
        return Stream.iterate(market.dateAt(from), date -> date.plusDays(step))
                .flatMap(date -> on(date).stream().sorted(order));
    }
}
