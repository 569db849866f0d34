package dev.assay.suites.scorers;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Message;
import dev.assay.suites.Yaml;
import dev.assay.suites.stage.Scorer;
import dev.assay.testkit.ReferenceData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whole replies that were labelled without sight of what Assay reads. */
class LabelledRepliesTest {

    @ParameterizedTest
    @CsvSource({"gaokao.jsonl, 190", "gsm8k.jsonl, 231", "mmlu-pro.jsonl, 67"})
    void realRepliesGetTheirPublishedLabels(String file, int undisputed) throws IOException {
        assertThat(rows(ReferenceData.path("replies", file)))
                .filteredOn(row -> !row.path("review").asText().matches("(?:label wrong|ambiguous).*"))
                .hasSize(undisputed)
                .filteredOn(row -> isRight(row, "scorer", "target", Json.object())
                        != (row.get("expected").asInt() == 1))
                .extracting(row -> row.get("id").asText())
                .isEmpty();
    }

    /** They were written in the styles of real models, and are model-labelled. Four misses answer with a fraction or in words. */
    @Test
    void syntheticRepliesGetTheirLabels() throws IOException {
        assertThat(rows(Path.of("src", "test", "resources", "synthetic-replies.jsonl")))
                .hasSize(510)
                .filteredOn(row -> isRight(row, "kind", "gold", Yaml.mapping("{tolerance: 0.01}"))
                        != row.get("right").asBoolean())
                .extracting(row -> row.get("style").asText())
                .containsExactly("fraction boxed", "boxed negative", "zh wan", "words", "fraction");
    }

    private static boolean isRight(JsonNode row, String scorerKey, String goldKey, ObjectNode options) {
        Scorer scorer = row.get(scorerKey).asText().equals(NumberScorer.NAME) ? new NumberScorer() : new ChoiceScorer();
        JsonNode gold = row.get(goldKey);
        if (row.path("options").isArray()) {
            Map<String, String> texts = new TreeMap<>();
            row.get("options").forEach(text -> texts.put(Character.toString('A' + texts.size()), text.asText()));
            gold = Json.tree(new ChoiceScorer.Gold(gold.asText(), texts));
        }
        JsonNode posed =
                scorer.posed(gold, List.of(Message.user(row.get("question").asText())));
        return scorer.score(row.get("reply").asText(), posed, options).values().get(Scorer.ACCURACY) == 1;
    }

    private static List<JsonNode> rows(Path file) throws IOException {
        return Files.readAllLines(file).stream()
                .map(line -> Json.read(line, JsonNode.class))
                .toList();
    }
}
