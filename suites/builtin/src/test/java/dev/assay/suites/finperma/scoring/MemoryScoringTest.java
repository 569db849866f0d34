package dev.assay.suites.finperma.scoring;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Message;
import dev.assay.contracts.run.Variant;
import dev.assay.suites.Builds;
import dev.assay.suites.stage.JudgedScorer;
import dev.assay.suites.stage.Scorer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MemoryScoringTest {
    private static final JsonNode CHOICE = Json.tree(new ChoiceGold(
            "B",
            List.of(
                    new ChoiceGold.Option("A", "50%", List.of(ErrorMode.ZERO_MEMORY_DEFAULT, ErrorMode.STEREOTYPE)),
                    new ChoiceGold.Option("B", "20%", List.of()),
                    new ChoiceGold.Option("C", "90%", List.of())),
            List.of()));
    private static final JsonNode OPEN = Json.tree(new OpenGold("What now?", "cautious", List.of("I sold"), List.of()));

    private final MemoryScoring scoring = new MemoryScoring();
    private final JudgedScorer open = (JudgedScorer) scoring.scorer(OpenGold.SCORER);

    @Test
    void onlyAWrongChoiceHasErrorModes() {
        assertThat(choose("20%").values()).isEqualTo(Map.of("accuracy", 1.0));
        assertThat(choose("D"))
                .extracting(Scorer.Score::valid, Scorer.Score::values)
                .containsExactly(false, Map.of("accuracy", 0.0));
        assertThat(choose("A").values())
                .isEqualTo(Map.of(
                        "accuracy",
                        0.0,
                        "error_zero_memory_default",
                        1.0,
                        "error_stereotype",
                        1.0,
                        "error_over_inference",
                        0.0,
                        "error_temporal_misalignment",
                        0.0,
                        "error_other",
                        0.0));
        assertThat(choose("C").values()).containsEntry("error_other", 1.0).containsEntry("error_stereotype", 0.0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        {"uses_facts": true, "matches_state": true, "contradicts_nothing": true}                               | 1
        {"uses_facts": "True", "matches_state": "yes", "contradicts_nothing": true,}                           | 1
        uses_facts: true, matches_state: true, contradicts_nothing: true                                       | 1
        {"uses_facts": false, "matches_state": true, "contradicts_nothing": true}                              | 0
        {"uses_facts": true, "matches_state": true, "contradicts_nothing": false}                              | 0
        {"uses_facts": true, "matches_state": false, "contradicts_nothing": true, "why": "matches_state: true"} | 0
        {"uses_facts": true, "matches_state": true}                                                            |
        {"uses_facts": true, "matches_state": "partly", "contradicts_nothing": true}                           |
        {"uses_facts": true or false, "matches_state": true, "contradicts_nothing": true}                      |
        """)
    void anOpenAnswerNeedsAllThreePoints(String verdict, Double accuracy) {
        assertThat(open.isVerdict(verdict)).isEqualTo(accuracy != null);
        if (accuracy != null) {
            assertThat(open.score(verdict, OPEN, Json.object()).values()).isEqualTo(Map.of("accuracy", accuracy));
        }
    }

    @Test
    void theJudgeSeesTheGoldAndTheReplyAndAnEchoOfItsPromptIsNoVerdict() {
        String reply = "{\"uses_facts\": true, \"matches_state\": true, \"contradicts_nothing\": true}";
        List<Message> prompt = open.ask(Message.assistant(reply), OPEN, Json.object());
        assertThat(Json.read(prompt.get(1).content(), JsonNode.class))
                .isEqualTo(Json.tree(Map.of(
                        "question", "What now?", "state", "cautious", "evidence", List.of("I sold"), "reply", reply)));
        assertThat(prompt).noneMatch(message -> open.isVerdict(message.content()));
    }

    @Test
    void contrastsNeedTheFullHistoryAndGapRecoveryAlsoNone() {
        assertThat(contrasts("none", "bm25")).isEmpty();
        assertThat(contrasts("bm25", "full"))
                .containsExactly(
                        "token_share [v-bm25, v-full]",
                        "gap_to_full [v-bm25, v-full]",
                        "post_shock_gap [v-bm25, v-full]");
        assertThat(contrasts("full", "mem0", "none"))
                .filteredOn(name -> name.startsWith("gap_recovery"))
                .containsExactly("gap_recovery [v-mem0, v-none, v-full]");
    }

    private List<String> contrasts(String... memories) {
        return scoring
                .contrasts(Arrays.stream(memories)
                        .map(memory -> new Variant("v-" + memory, Builds.yaml("{memory: " + memory + "}")))
                        .toList())
                .stream()
                .map(contrast -> contrast.name() + " " + contrast.variants())
                .toList();
    }

    private Scorer.Score choose(String reply) {
        return scoring.scorer(ChoiceGold.SCORER).score(reply, CHOICE, Json.object());
    }
}
