package dev.assay.market.synthetic;

import dev.assay.calendars.Interval;
import dev.assay.calendars.Market;
import dev.assay.calendars.Slot;
import dev.assay.calendars.Timetable;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;

/** The hourly steps in which a synthetic market moves. */
record Timeline(Market market, List<Slot> steps, List<Integer> openings) {
    private static final LocalDate FIRST_DAY = LocalDate.of(2020, 1, 2);
    private static final LocalDate END = LocalDate.of(2026, 1, 1);

    static Timeline of(Market market) {
        Timetable hours = new Timetable(market, Interval.HOURLY);
        List<Slot> steps =
                FIRST_DAY.datesUntil(END).flatMap(day -> hours.on(day).stream()).toList();
        return new Timeline(
                market,
                steps,
                IntStream.range(0, steps.size())
                        .filter(i -> i == 0
                                || !steps.get(i).date().equals(steps.get(i - 1).date()))
                        .boxed()
                        .toList());
    }

    int days() {
        return openings.size();
    }

    LocalDate date(int day) {
        return steps.get(first(day)).date();
    }

    int first(int day) {
        return openings.get(day);
    }

    /** One past the day's last step. */
    int end(int day) {
        return day + 1 < days() ? first(day + 1) : steps.size();
    }
}
