package dev.assay.suites.finperma.event;

import dev.assay.contracts.Documents;
import dev.assay.contracts.source.Event;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The events that timelines are drawn from, in order of date, then id. */
public record Catalogue(String name, List<Event> events) {
    public static final Catalogue BUILT_IN = new Catalogue(
            "built-in",
            Stream.of("macro", "industry", "personal")
                    .flatMap(file ->
                            Documents.read(Bundled.read("event/" + file + ".yaml"), File.class, file).events().stream())
                    .toList());

    public Catalogue {
        events = events.stream()
                .sorted(Comparator.comparing(Event::date).thenComparing(Event::id))
                .toList();
    }

    record File(List<Event> events) {}
}
