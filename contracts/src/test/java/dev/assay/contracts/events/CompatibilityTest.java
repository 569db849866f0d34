package dev.assay.contracts.events;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.Topic;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The public topics against what has been released. See "Changing an event" in docs/topics.md. */
class CompatibilityTest {
    private static final String RELEASED = """
            assay.scores      | assay.score.v1  | trial
            assay.metrics     | assay.metric.v1 | run
            assay.runs        | assay.run.v1    | run
            assay.alerts      | assay.alert.v1  | schedule
            assay.market.bars | assay.bar.v1    | symbol
            assay.market.news | assay.news.v1   | symbol
            """;

    private static final Path ROOT = Path.of(System.getProperty("assay.root"));

    @Test
    void everyTopicKeepsItsNameTypeAndKey() {
        assertThat(Topic.published())
                .map(topic ->
                        List.of(topic.fullName("assay"), topic.eventType().orElseThrow(), AsyncApi.keyField(topic)))
                .containsAll(RELEASED.lines()
                        .map(line -> List.of(line.split(" *\\| ")))
                        .toList());
    }

    @ParameterizedTest
    @MethodSource("dev.assay.contracts.Topic#published")
    void noSchemaBreaksItsReleasedVersion(Topic topic) {
        assertThat(Breaks.between(released(topic), EventSchemas.of(topic))).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("dev.assay.contracts.Topic#published")
    void theManualGivesEachTopicAsItIsDeclared(Topic topic) throws IOException {
        assertThat(Files.readAllLines(ROOT.resolve("docs/topics.md")))
                .filteredOn(line -> line.startsWith("| `" + topic.fullName("assay") + "` |"))
                .singleElement()
                .asString()
                .contains(
                        topic.eventType().orElseThrow(),
                        "| `%s` | %d | %d days |"
                                .formatted(
                                        AsyncApi.keyField(topic),
                                        topic.partitions(),
                                        topic.retention().toDays()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            SCORES  | /properties                                     | error            |                             | /error is gone
            SCORES  | /properties/repeat                              | type             | "string"                    | /repeat: type
            SCORES  | /properties/item                                | type             | ["string", "null"]          | /item: type
            SCORES  | /properties/repeat                              | minimum          | -1                          | /repeat: minimum
            SCORES  | /properties/item                                | maxLength        | 9                           | /item: maxLength
            SCORES  | /properties/outcome                             | enum             | ["scored", "invalid"]       | /outcome: enum
            SCORES  | /properties/scores/additionalProperties         | type             | "string"                    | /scores/*: type
            SCORES  | ''                                              | additionalProperties | false                   | : additionalProperties
            BARS    | /properties/interval                            | enum             | ["daily", "hourly", "tick"] | /interval: enum
            BARS    | /properties/date                                | format           | "date-time"                 | /date: format
            RUNS    | /properties/corpus                              | pattern          |                             | /corpus: pattern
            RUNS    | ''                                              | required         | ["run"]                     | : required
            RUNS    | ''                                              | required         | ["run", "name", "suite", "labels", "state", "sequence", "cause"] | : required
            METRICS | /properties/metrics/items/properties            | stderr           |                             | /metrics/*/stderr is gone
            ALERTS  | /properties/recovery/properties/tick            | type             | "number"                    | /recovery/tick: type
            """)
    void eachKindOfBreakIsFound(Topic topic, String place, String key, String value, String found) {
        assertThat(breaksOf(topic, place, key, value))
                .singleElement()
                .asString()
                .startsWith(found);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            SCORES  | /properties                          | cost        | {"type": "number"}
            METRICS | /properties/metrics/items/properties | weight      | {"type": "number"}
            SCORES  | /properties/item                     | description | "Reworded."
            SCORES  | /properties/item                     | type        | ["string"]
            SCORES  | /properties/outcome                  | enum        | ["error", "invalid", "scored"]
            """)
    void anOptionalFieldOrNewWordingIsNoBreak(Topic topic, String place, String key, String value) {
        assertThat(breaksOf(topic, place, key, value)).isEmpty();
    }

    /** With one key set, or removed if there is no value. */
    private static List<String> breaksOf(Topic topic, String place, String key, String value) {
        ObjectNode changed = released(topic);
        ObjectNode target = (ObjectNode) changed.requiredAt(place);
        if (value == null) {
            target.remove(key);
        } else {
            target.set(key, Json.read(value, JsonNode.class));
        }
        return Breaks.between(released(topic), changed);
    }

    private static ObjectNode released(Topic topic) {
        return EventSchemas.read("/released/" + topic.eventType().orElseThrow() + ".json");
    }
}
