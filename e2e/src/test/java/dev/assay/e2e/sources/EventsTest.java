package dev.assay.e2e.sources;

import static dev.assay.e2e.sources.SourcesApi.file;
import static dev.assay.e2e.sources.SourcesApi.get;
import static dev.assay.e2e.sources.SourcesApi.post;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.type.TypeReference;
import dev.assay.contracts.Json;
import dev.assay.contracts.Page;
import dev.assay.contracts.source.Event;
import dev.assay.contracts.source.SourceInfo;
import dev.assay.e2e.sources.SourcesApi.Upload;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;

class EventsTest {
    private static final String HEADER = "id,date,category,valence,severity,title\n";
    private static final Upload CRASH = file("crash.csv", HEADER + "crash,2024-01-02,macro,-1,5,Shares crash");

    @Test
    void eventsComeInDateOrderAndInAFormThatImportsAsTheSame() throws IOException {
        SourceInfo info = post(
                        "events/example", file(Path.of(System.getProperty("assay.root"), "examples/events.csv")), CRASH)
                .info(201);
        List<Event> events = SourcesApi.all("events/example/events?limit=5", new TypeReference<Page<Event>>() {});

        assertThat(info.summary()).isEqualTo("16 events (5 industry, 7 macro, 4 personal), 2023-01-17 to 2025-06-17");
        assertThat(events).hasSize(16).extracting(Event::date).isSorted();
        assertThat(events.get(0).in("zh").title()).isEqualTo("央行加息");
        assertThat(post("events/example", file("served.json", Json.write(events)))
                        .info(200))
                .isEqualTo(info);
    }

    @Test
    void aCatalogueAndChoicesMayShareAName() {
        SourceInfo choices = post("choices/shared", file("c.csv", "investor,date,asset\np,2024-01-02,ACME"))
                .info(201);
        assertThat(get("events/shared").problem(404)).contains("./assay import events");
        SourceInfo events = post("events/shared", CRASH).info(201);

        assertThat(events.version()).isEqualTo(1);
        assertThat(get("choices/shared").info(200)).isEqualTo(choices);
        assertThat(get("events").read(new TypeReference<List<SourceInfo>>() {}))
                .filteredOn(each -> each.name().equals("shared"))
                .containsExactly(events);
    }

    @Test
    void twoEventsUnderOneIdAreRefusedAndNothingIsKept() throws SQLException {
        assertThat(post("events/twice", CRASH, file("b.csv", HEADER + "crash,2024-01-02,macro,-1,4,Shares crash"))
                        .problem(400))
                .startsWith("b.csv, line 2: event 'crash' differs from the one in crash.csv, line 2");
        assertThat(get("events/twice").status()).isEqualTo(404);
        assertThat(SourcesApi.orphans("persona", "events")).isZero();
    }
}
