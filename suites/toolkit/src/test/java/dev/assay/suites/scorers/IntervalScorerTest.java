package dev.assay.suites.scorers;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.Json;
import dev.assay.suites.Yaml;
import dev.assay.testkit.ReferenceData;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IntervalScorerTest {
    private static final IntervalScorer SCORER = new IntervalScorer();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            answer_boxed{{50}} interval_boxed{{[49.5, 50.5]}}                      | 50 49.5 50.5
            answer\\_boxed{50}, interval\\_boxed{(50.5~49.5)}                        | 50 49.5 50.5
            {"answer": "$2,400", "interval": ["2,380", "2,420"]}                   | 2400 2380 2420
            answer_boxed{2,400} interval_boxed{[2,380,2,420]}                      | 2400 2380 2420
            answer_boxed{-3} interval_boxed{[-3.02,-2.98]}                         | -3 -3.02 -2.98
            answer_boxed{50} interval_boxed{49.5-50.5}                             | 50 49.5 50.5
            answer_boxed{9} interval_boxed{[8,10]} no: answer_boxed{7} interval_boxed{[6,8]} | 7 6 8
            {"答案"：12.3，"区间"："12.2至12.4元"}                                  | 12.3 12.2 12.4
            \\boxed{[49.5, 50.5]} around \\boxed{50}                                 | 50 49.5 50.5
            \\text{answer\\_boxed}\\{20.7\\} \\text{interval\\_boxed}\\{[20.5, 20.9]\\} | 20.7 20.5 20.9
            It closed at 48. I predict 50, with a 90% range of 49.5 to 50.5.       | 50 49.5 50.5
            About $50, somewhere between $49.5 and $50.5.                          | 50 49.5 50.5
            My forecast is 50 ± 0.5.                                               | 50 49.5 50.5
            预测收盘价为50元，区间为49.5至50.5元。                                 | 50 49.5 50.5
            I predict 50, in 49.5 to 50.5 or else 45 to 55.                        | nothing
            I predict 50 or 51, in a range of 49.5 to 50.5.                        | nothing
            answer_boxed{50} interval_boxed{[49, 50, 51]}                          | nothing
            answer_boxed{50 or 51} interval_boxed{[49.5, 50.5]}                    | nothing
            answer_boxed{50} interval_boxed{[49,51]} then interval_boxed{[49.5,    | nothing
            answer_boxed{1e999} interval_boxed{[1, 2]}                             | nothing
            interval_boxed{[49.5, 50.5]}                                           | nothing
            """)
    void readsThePredictionAndItsInterval(String reply, String read) {
        assertThat(Extractor.of(reply)
                        .prediction()
                        .map(found -> Stream.of(found.point(), found.low(), found.high())
                                .map(BigDecimal::toPlainString)
                                .collect(Collectors.joining(" ")))
                        .orElse("nothing"))
                .isEqualTo(read);
    }

    @ParameterizedTest
    @CsvSource({
        "99, 101, 101, 1, 1",
        "99, 101, 101.001, 0, 0",
        "98.995, 101.005, 100, 1, 1",
        "98.994, 101, 100, 0, 1",
        "99, 101.006, 100, 0, 1",
        "0, 1000, 500, 0, 1"
    })
    void aWideIntervalCoversButIsNotRight(
            BigDecimal low, BigDecimal high, String gold, double accuracy, double coverage) {
        String reply = IntervalScorer.reply(BigDecimal.valueOf(100), low, high);

        assertThat(SCORER.score(reply, Json.tree(gold), Json.object()).values())
                .isEqualTo(Map.of("accuracy", accuracy, "coverage", coverage));
    }

    @Property(tries = 300, seed = "1")
    void noReplyMakesItThrow(@ForAll long seed) {
        String[] pieces = {
            "answer_boxed", "interval_boxed", "\\boxed", "{", "}", "[", "]", ",", "1", "-", "\"", ":", "e9"
        };
        String reply = new Random(seed)
                .ints(30, 0, pieces.length)
                .mapToObj(at -> pieces[at])
                .collect(Collectors.joining());

        assertThat(SCORER.score(reply, Json.tree("1"), Json.object()).values())
                .containsOnlyKeys("accuracy", "coverage");
    }

    @Test
    void referenceRepliesGetTheirRightScores() throws IOException {
        Map<String, ObjectNode> options =
                Map.of("SPP", Json.object(), "SA", Yaml.mapping("{tolerance: 0.1, slack: 0.05}"));
        List<JsonNode> cases = Files.readAllLines(ReferenceData.path("bizfinbench", "scorer_cases.jsonl")).stream()
                .map(line -> Json.read(line, JsonNode.class))
                .filter(example -> options.containsKey(example.get("task").asText()))
                .toList();

        assertThat(cases)
                .hasSize(36)
                .allSatisfy(example -> assertThat(SCORER.score(
                                        example.get("reply").asText(),
                                        example.at("/row/choices/0/message/content/0/text"),
                                        options.get(example.get("task").asText()))
                                .values())
                        .as(example.get("id").asText())
                        .containsEntry("accuracy", example.get("right_score").asDouble()));
    }
}
