package dev.assay.suites.mila;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.within;

import dev.assay.contracts.Json;
import dev.assay.contracts.run.Variant;
import dev.assay.suites.MemorySources;
import dev.assay.suites.stage.Item;
import dev.assay.suites.stage.Scorer;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScorerTest {
    private static final String STAGE_WISE = "{mode: stage-wise}";

    /** At the cutoff: 10 HELD at 50 and cash of 500. NEW is no candidate. */
    private final Item day;

    private final Item quietDay;

    ScorerTest() {
        MemorySources sources = new MemorySources();
        sources.closes("HELD").putAll(Map.of(LocalDate.of(2025, 9, 1), 50.0, LocalDate.of(2025, 9, 3), 80.0));
        Samples.add(sources, "a", """
                2025-09-01 holding HELD 10 40
                2025-09-01 cash 500
                2025-09-01 view SEEN
                2025-09-01 view OTHER
                2025-09-03 sell HELD 4 50
                2025-09-03 buy SEEN 10 10
                2025-09-03 buy NEW 5 10""");
        day = Posing.item(sources, "a/2025-09-03");
        quietDay = Posing.item(sources, "a/2025-09-02");
    }

    @Test
    void scoresEveryStage() {
        Map<String, Double> scores = Posing.score(day, "{}", """
                {"trade": true, "buy": [{"asset": "NEW", "transition": "START", "scale": 0.05}, "other", "OTHER",
                 {"asset": "seen", "transition": "start", "scale": "15%"}], "sell": [{"asset": "HELD", "transition": "EXIT", "scale": -0.5}]}""").values();

        assertThat(scores)
                .contains(
                        entry("occurrence_trade_as_trade", 1.0),
                        entry("side_both_as_both", 1.0),
                        entry("buy_hit@5", 1.0),
                        entry("sell_ndcg@5", 1.0),
                        entry("transition_start_as_start", 1.0),
                        entry("transition_start_as_none", 1.0),
                        entry("transition_trim_as_exit", 1.0),
                        entry("outside_pool", 0.25));
        // SEEN is second once NEW and the repeat are dropped, and the ideal list holds both true assets.
        assertThat(scores.get("buy_ndcg@5")).isCloseTo(0.630930 / 1.630930, within(1e-6));
        assertThat(scores.get("scale_mae")).isCloseTo((0.05 + 0.05 + 0.3) / 3, within(1e-12));
    }

    @Test
    void aMissAtTheFirstStageIsAMissAtAll() {
        Scorer.Score score = Posing.score(day, "{}", "{\"trade\": false, \"sell\": [\"HELD\"]}");

        assertThat(score.valid()).isTrue();
        assertThat(score.values())
                .contains(entry("side_both_as_none", 1.0), entry("sell_hit@5", 0.0), entry("transition_accuracy", 0.0));
        assertThat(score.values().get("scale_error")).isCloseTo(0.35, within(1e-12));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "I cannot know.",
                "{\"trade\": true or false}",
                "{\"trade\": \"maybe\", \"sell\": [\"HELD\"]}"
            })
    void anInvalidAnswerIsWrongAtEveryStage(String reply) {
        Scorer.Score score = Posing.score(day, "{}", reply);

        assertThat(score.valid()).isFalse();
        assertThat(score.values())
                .contains(
                        entry("occurrence_trade_as_none", 1.0),
                        entry("side_accuracy", 0.0),
                        entry("sell_hit@5", 0.0),
                        entry("scale_labels", 3.0));
        assertThat(Posing.score(quietDay, "{}", reply).values())
                .containsOnly(entry("occurrence_no_trade_as_none", 1.0), entry("occurrence_accuracy", 0.0));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Here it is:\n```json\n{\"trade\": true, \"buy\": [], \"sell\": [\"HELD\"]}\n```",
                "<think>{\"trade\": false}</think>{'trade': True, 'sell': [{'ticker': 'HELD', 'scale': None},]}",
                "{\"trade\": \"yes\", \"buy\": null, \"sell\": [\"HELD\"], \"explanation\": \"trade: false, sell: [] was my first thought\"}",
                "{\"trade\": true, \"sell\": [\"HELD\"]}\n\nMy reasons.\n- Trade: they are active.\n- Sell: HELD has risen."
            })
    void readsTheUsualSpellings(String reply) {
        assertThat(Posing.score(day, "{}", reply).values())
                .contains(entry("occurrence_accuracy", 1.0), entry("side_both_as_sell", 1.0), entry("sell_hit@5", 1.0));
    }

    @Test
    void eachStageIsToldTheTruthOfEarlierOnesAlone() {
        Variant variant = Posing.variant(STAGE_WISE);
        List<String> followUps =
                Posing.STAGE.followUps(Posing.STAGE.pose(day, variant).context(), variant);

        assertThat(Posing.prompt(day, STAGE_WISE)).isEqualTo(Posing.prompt(day, "{}"));
        assertThat(followUps).hasSize(4);
        assertThat(followUps.get(0)).doesNotContain("both buys and sells", "HELD");
        assertThat(followUps.get(1)).contains("both buys and sells").doesNotContain("HELD");
        assertThat(followUps.get(2)).contains("Bought: NEW, SEEN", "Sold: HELD").doesNotContain("TRIM");
        assertThat(followUps.get(3)).contains("HELD TRIM").doesNotContain("0.2");
        assertThat(Posing.STAGE.followUps(Posing.STAGE.pose(quietDay, variant).context(), variant))
                .isEmpty();
    }

    @Test
    void stageWiseAMissCostsOnlyItsOwnStage() {
        String reply = Json.write(List.of(
                "{\"trade\": false}",
                "no idea",
                "{\"sell\": [\"HELD\"]}",
                "{\"buy\": [{\"asset\": \"NEW\", \"transition\": \"START\"}]}",
                "{\"sell\": [{\"asset\": \"HELD\", \"scale\": 0.2}]}"));
        Map<String, Double> scores = Posing.score(day, STAGE_WISE, reply).values();

        assertThat(scores)
                .contains(
                        entry("occurrence_accuracy", 0.0),
                        entry("side_accuracy", 0.0),
                        entry("sell_hit@5", 1.0),
                        entry("transition_start_as_start", 1.0));
        assertThat(scores.get("scale_error")).isCloseTo(0.15, within(1e-12));
    }
}
