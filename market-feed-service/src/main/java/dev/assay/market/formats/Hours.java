package dev.assay.market.formats;

import dev.assay.calendars.Market;
import dev.assay.calendars.Slot;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How one market's times in one file stand for hourly bars. */
public record Hours(Market market, boolean onTheHour, Edge edge) {
    private static final Duration HOUR = Duration.ofHours(1);

    /** A whole day, on which to compare times of day. */
    private static final LocalDate USUAL_DAY = LocalDate.of(2025, 3, 12);

    /**
     * The reading that fits these times of day, if just one is safe. Without a declared edge every time must fit, and
     * starts are preferred: ends would show the close. With one, times outside trading hours are passed over.
     */
    static Optional<Hours> fitting(Market market, Set<LocalTime> times, @Nullable Edge declared) {
        return Stream.of(Edge.values())
                .filter(edge -> declared == null || edge == declared)
                .flatMap(
                        edge -> Stream.of(new Hours(market, false, edge), new Hours(market, market == Market.US, edge)))
                // 10:00 to 16:00 could as well be starts, the last of them after hours.
                .filter(hours -> declared != null || !hours.onTheHour || hours.edge == Edge.START)
                .filter(hours -> hours.fits(times, declared != null))
                .findFirst();
    }

    /** Empty when no bar of trading hours has this time. */
    public Optional<Slot> slotAt(Instant time) {
        return on(market.dateAt(time)).stream()
                .filter(slot -> edge.of(slot).equals(time))
                .findFirst();
    }

    private boolean fits(Set<LocalTime> times, boolean declared) {
        List<Instant> marks = on(USUAL_DAY).stream().map(edge::of).toList();
        List<Integer> places = times.stream()
                .map(time -> market.at(USUAL_DAY, time))
                .filter(time -> !declared || isInSession(time))
                .filter(time -> marks.contains(time) || !isEarlyClose(time))
                .map(marks::indexOf)
                .toList();
        // Bars of two or four hours fall on the same marks, but never on neighbours.
        return !places.isEmpty()
                && !places.contains(-1)
                && ((declared && places.size() == 1) || places.stream().anyMatch(place -> places.contains(place + 1)));
    }

    private boolean isInSession(Instant time) {
        Instant inside = edge == Edge.START ? time : time.minusSeconds(1);
        return market.stretches(USUAL_DAY).stream()
                .anyMatch(stretch -> !inside.isBefore(stretch.start()) && inside.isBefore(stretch.end()));
    }

    private boolean isEarlyClose(Instant time) {
        return market == Market.US && edge == Edge.END && time.equals(market.at(USUAL_DAY, LocalTime.of(13, 0)));
    }

    /** Unlike a timetable's, these hold on a holiday too, and fill the half hour before a first bar on the hour. */
    private List<Slot> on(LocalDate date) {
        List<Slot> slots = new ArrayList<>();
        for (Slot stretch : market.stretches(date)) {
            Instant start = stretch.start();
            while (start.isBefore(stretch.end())) {
                Instant next = (onTheHour ? start.truncatedTo(ChronoUnit.HOURS) : start).plus(HOUR);
                slots.add(new Slot(date, start, next.isAfter(stretch.end()) ? stretch.end() : next));
                start = next;
            }
        }
        return slots;
    }
}
