package dev.assay.suites.finperma.impact;

import dev.assay.contracts.source.Event;
import dev.assay.contracts.source.Sector;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;

/** Events made up for tests. */
final class Events {
    private Events() {}

    /** Macro events a week apart: two good, two bad, and so on. */
    static List<Event> weekly(int count, int severity) {
        return IntStream.range(0, count)
                .mapToObj(week -> of(
                        Event.Category.MACRO,
                        LocalDate.of(2024, 1, 1).plusWeeks(week),
                        week % 4 < 2 ? 1 : -1,
                        severity))
                .toList();
    }

    /** An industry event is in the energy sector. */
    static Event of(Event.Category category, LocalDate date, int valence, int severity, String... tags) {
        String id = "e" + date + "." + valence;
        return new Event(
                id,
                category,
                date,
                valence,
                severity,
                category == Event.Category.INDUSTRY ? List.of(Sector.ENERGY) : List.of(),
                List.of(tags),
                null,
                null,
                null,
                new Event.Wording(id, id, id),
                null);
    }
}
