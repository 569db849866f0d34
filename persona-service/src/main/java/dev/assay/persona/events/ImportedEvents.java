package dev.assay.persona.events;

import dev.assay.contracts.Json;
import dev.assay.contracts.Page;
import dev.assay.contracts.source.Event;
import dev.assay.contracts.source.SourceInfo;
import dev.assay.contracts.source.SourceKind;
import dev.assay.persona.PersonaSourceVersion;
import dev.assay.persona.PersonaStore;
import dev.assay.persona.events.EventFiles.ReadEvent;
import dev.assay.platform.source.BulkTable;
import dev.assay.platform.source.Content;
import dev.assay.platform.source.Sources;
import dev.assay.platform.storage.Tx;
import dev.assay.platform.tables.InputFile;
import dev.assay.platform.tables.Origin;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.LocalDate;
import java.util.List;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** The catalogues of events that users imported. */
@Singleton
class ImportedEvents {
    private static final BulkTable<ReadEvent> EVENTS = new BulkTable<ReadEvent>(
                    "events",
                    ReadEvent::origin,
                    (read, earlier) -> "event " + Origin.quote(read.event().id()) + " differs from the one in "
                            + earlier + "; keep one, or give each an id of its own")
            .key("id", "text", read -> read.event().id())
            .value("day", "date", read -> read.event().date())
            .value("event", "text", read -> Json.canonical(read.event()));

    private final Sources<PersonaSourceVersion> sources;

    ImportedEvents(PersonaStore store) {
        sources = new Sources<>(
                store, SourceKind.EVENTS, PersonaSourceVersion.class, PersonaSourceVersion::new, "events");
    }

    Sources<PersonaSourceVersion> sources() {
        return sources;
    }

    Uni<RestResponse<SourceInfo>> save(String name, List<InputFile> files) {
        return sources.save(
                name,
                (tx, source) -> EVENTS.load(tx, source, events -> EventFiles.read(files, events))
                        .chain(() -> EVENTS.digest(tx, source))
                        .chain(digest -> describe(tx, source, digest))
                        .map(content -> content.readFrom(files)));
    }

    Uni<Page<Event>> page(String name, @Nullable String version, long offset, int limit) {
        return sources.read(
                name,
                version,
                (tx, source) -> tx.list(
                                "select event from {schema}.events where source = $1 order by day, id offset $2 limit $3",
                                row -> row.json(0, Event.class),
                                source.id(),
                                offset,
                                (long) limit)
                        .map(events -> source.page(offset, events)));
    }

    private static Uni<Content> describe(Tx tx, long source, String digest) {
        return tx.one(
                """
                select sum(events)::bigint, string_agg(events || ' ' || category, ', ' order by category), min(first), max(last)
                from (select event::json ->> 'category' as category, count(*) as events, min(day) as first, max(day) as last
                      from {schema}.events where source = $1 group by 1) categories
                """,
                row -> new Content(
                        digest,
                        row.number(0),
                        Content.count(row.number(0), "event") + " (" + row.text(1) + "), " + row.get(2, LocalDate.class)
                                + " to " + row.get(3, LocalDate.class)),
                source);
    }
}
