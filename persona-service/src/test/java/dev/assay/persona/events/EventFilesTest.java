package dev.assay.persona.events;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.Json;
import dev.assay.contracts.source.Event;
import dev.assay.contracts.source.Event.Wording;
import dev.assay.contracts.source.Sector;
import dev.assay.platform.tables.InputFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EventFilesTest {
    private static final String HEADER = "date,category,valence,severity,title";
    private static final Event CRASH = new Event(
            "007",
            Event.Category.INDUSTRY,
            LocalDate.of(2024, 3, 15),
            -1,
            4,
            List.of(Sector.PROPERTY, Sector.ENERGY),
            List.of("credit", "no"),
            18,
            60,
            Event.FICTIONAL,
            new Wording("Crash", "It fell.", "the crash"),
            new Wording("暴跌", "跌了。", "那次暴跌"));

    @TempDir
    Path folder;

    @Test
    void everyFormGivesTheSameEvent() throws IOException {
        String served = Json.write(CRASH);
        assertThat(List.of(
                        read("a.csv", """
                                ID;Date;Type;Valence;Severity;Sector;Tags;Min Age;Max Age;Source;Title;Text;Phrase;Title (zh);zh text;phrase_zh;Notes
                                007;15.03.2024;Industry;Negative;4,0;Energy, Real Estate;['No', 'credit'];18;60;Fictional.;Crash;It fell;the crash;暴跌;跌了;那次暴跌;unused
                                """),
                        read("a.jsonl", served),
                        read("a.json", "[" + served + "]"),
                        read("a.json", "{\"about\": {\"by\": \"us\"}, \"events\": [" + served + "]}"),
                        read("a.yml", "- " + served),
                        read("a.yaml", """
                                usual: &usual {category: industry, source: fictional, severity: 1}
                                events:
                                  - <<: *usual
                                    id: 007
                                    date: 2024-03-15
                                    valence: -1
                                    severity: 4
                                    sectors: [property, energy]
                                    tags: [no, credit]
                                    eligibility: [18, 60]
                                    title: {en: Crash, zh: 暴跌}
                                    phrase: {en: the crash, zh: 那次暴跌}
                                    text:
                                      zh: 跌了。
                                      en: |
                                        It
                                        fell.
                                """)))
                .containsOnly(List.of(CRASH));
    }

    @Test
    void whatARowLeavesOutIsFilledIn() throws IOException {
        List<Event> events = read(
                "a.csv",
                HEADER
                        + ",sector\n2024-01-02,macro,+1,2,Shares in 茅台 rise,\n2024-01-02,industry,bad,5,DeepSeek服务中断！,tech");

        assertThat(events)
                .extracting(Event::en)
                .containsExactly(
                        new Wording("Shares in 茅台 rise", "Shares in 茅台 rise.", "the news “Shares in 茅台 rise”"), null);
        assertThat(events)
                .extracting(Event::zh)
                .containsExactly(null, new Wording("DeepSeek服务中断！", "DeepSeek服务中断！", "“DeepSeek服务中断！”这件事"));
        assertThat(events).extracting(Event::tags).containsExactly(List.of("macro"), List.of("technology"));
        assertThat(events).extracting(Event::id).doesNotHaveDuplicates().allMatch(id -> id.startsWith("2024-01-02-"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            2024-01-02,macro,0,3,T,,,          | valence must be 1 or -1, or positive or negative, not '0'
            2024-01-02,macro,mixed,3,T,,,      | valence must be 1 or -1
            2024-01-02,macro,1,3.5,T,,,        | severity must be a whole number from 1 to 5, not '3.5'
            2024-01-02,macro,1,4294967299,T,,, | severity must be a whole number
            2024-01-02,world,1,3,T,,,          | category 'world' is not one of macro, industry, personal
            2024-01-02,industry,1,3,T,,,       | an industry event needs a sector
            2024-01-02,industry,1,3,T,ships,,  | sector 'ships' is not one of technology,
            2024-01-02,macro,1,3,,,,           | title is missing
            2024-01-02,macro,1,3,T,,adults,    | eligibility must be a range of ages
            2024-01-02,macro,1,3,T,,60-18,     | minAge 60 is above maxAge 18
            2024-01-02,macro,1,3,T,,,跌了      | title_zh is missing
            01/02/2024,macro,1,3,T,,,          | date '01/02/2024' could be
            """)
    void aFaultyRowIsRefusedWithItsLine(String row, String cause) {
        assertThatThrownBy(() -> read("a.csv", HEADER + ",sectors,eligibility,text_zh\n" + row))
                .isInstanceOf(BadInput.class)
                .hasMessageStartingWith("a.csv, line 2: " + cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '\'', textBlock = """
            a.yaml | # nothing                          | a.yaml: the file holds no events
            a.json | {"events": []}                     | a.json: the file holds no events
            a.yaml | events:~  - {id: a}                | a.yaml, line 2: date is missing
            a.yaml | events:~  - just words             | a.yaml, line 2: expected a mapping
            a.yaml | - id: a~  id: b                    | a.yaml, line 2: the key
            a.yaml | events: []~events: []              | a.yaml, line 2: the key
            a.yaml | - &self {tags: [*self]}            | a.yaml, line 1: a row holds more than
            a.yaml | - id: a~ date: [                   | a.yaml, line 2: not valid YAML
            a.json | {"events": []}~{"id": "a"}         | a.json, line 2: the file mixes loose events
            a.json | {"title": {"en": 1}, "title_en": 2} | given twice
            """)
    void aFaultyFileIsRefused(String name, String content, String cause) {
        assertThatThrownBy(() -> read(name, content.replace('~', '\n')))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(cause);
    }

    @Test
    void aCatalogueAndItsTextsAreBounded() {
        assertThatThrownBy(() -> read("a.csv", HEADER + "\n2024-01-02,macro,1,3,T".repeat(5_001)))
                .hasMessage("a.csv, line 5002: a catalogue holds at most 5000 events");
        assertThatThrownBy(() -> read("a.csv", HEADER + "\n2024-01-02,macro,1,3," + "T".repeat(2_001)))
                .hasMessageContaining("title is longer than 2000");
    }

    private List<Event> read(String name, String content) throws IOException {
        List<Event> events = new ArrayList<>();
        EventFiles.read(
                List.of(new InputFile(name, Files.writeString(folder.resolve(name), content))),
                read -> events.add(read.event()));
        return events;
    }
}
