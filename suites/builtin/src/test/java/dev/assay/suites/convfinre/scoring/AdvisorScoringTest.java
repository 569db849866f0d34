package dev.assay.suites.convfinre.scoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.assay.contracts.Json;
import dev.assay.contracts.run.Variant;
import dev.assay.contracts.score.Finding;
import dev.assay.contracts.score.Metric;
import dev.assay.suites.Builds;
import dev.assay.suites.convfinre.Advising;
import dev.assay.suites.convfinre.Markets;
import dev.assay.suites.convfinre.item.Gold;
import dev.assay.suites.stage.Scorer;
import dev.assay.suites.stage.ScoringStage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AdvisorScoringTest {
    private static final List<String> ABC = List.of("A", "B", "C");

    private final ScoringStage scoring = new AdvisorScoring();

    @Test
    void gainsAndPairsFollowTheCountOfStocks() {
        Map<String, Double> scores = score(
                List.of("B", "A", "C"), new Gold("A", ABC, List.of("C", "A", "B"), List.of("B", "A", "C"), 0, 0, null));

        double second = Math.log(2) / Math.log(3);
        assertThat(scores.get("undcg")).isCloseTo((2 + 3 * second + 0.5) / (3 + 2 * second + 0.5), within(1e-15));
        assertThat(scores.get("tau_utility")).isCloseTo(1 / 3.0, within(1e-15));
        assertThat(scores)
                .containsAllEntriesOf(
                        Map.of("mrr", 0.5, "hr@1", 0.0, "hr@3", 1.0, "tau_momentum", -1.0, "tau_safety", 1.0));
    }

    @Property(seed = "1", tries = 200)
    void mendingAMisplacedPairRaisesUndcgAndTauWithinTheirBounds(
            @ForAll @IntRange(min = 2, max = 40) int stocks, @ForAll long seed) {
        List<String> view = IntStream.range(0, stocks).mapToObj(Markets::ticker).toList();
        Gold gold = new Gold(view.get(0), view, view, view, 0, 0, null);
        List<String> answer = new ArrayList<>(view);
        Random random = new Random(seed);
        Collections.shuffle(answer, random);
        int at = random.nextInt(stocks - 1);
        answer.subList(at, at + 2).sort(Comparator.reverseOrder());
        Map<String, Double> worse = score(answer, gold);
        Collections.swap(answer, at, at + 1);
        Map<String, Double> better = score(answer, gold);

        assertThat(better.get("undcg")).isGreaterThan(worse.get("undcg"));
        assertThat(better.get("tau_utility") - worse.get("tau_utility"))
                .isCloseTo(4.0 / (stocks * (stocks - 1)), within(1e-12));
        scoring.metrics()
                .forEach(metric -> assertThat(List.of(worse.get(metric.name()), better.get(metric.name())))
                        .allMatch(value -> value >= metric.min() && value <= metric.max()));
        assertThat(score(view, gold).values()).hasSize(9).containsOnly(1.0);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "}{",
                "{}",
                "{\"final_rank\":[1,2,3]}",
                "{\"final_rank\":[\"A\",\"B\",null]}",
                "{\"final_rank\":{\"a\":\"A\",\"b\":\"B\",\"c\":\"C\"}}"
            })
    void whatIsNoListOfTheCandidatesIsInvalid(String reply) {
        Scorer.Score score = Advising.score(reply, Json.tree(new Gold("A", ABC, ABC, ABC, 0, 0, null)));
        assertThat(score.valid()).isFalse();
        assertThat(score.values())
                .containsOnlyKeys(scoring.scorers().get(0).scores())
                .containsEntry("undcg", 0.0);
    }

    @Test
    void contrastsEachVariantThatHasHistoryWithTheFirstThatHasNone() {
        Variant second = new Variant("blind2", Advising.BLIND.options());
        assertThat(scoring.contrasts(List.of(
                        Advising.BLIND, Advising.HISTORY, second, new Variant("full", Builds.yaml("{history: true}")))))
                .extracting(each -> each.name() + " "
                        + each.measure().of(Map.of("undcg", 0.5), null).orElseThrow()[0] + " "
                        + String.join(" ", each.variants()) + " " + each.slices())
                .containsExactly("history_gain 0.5 default blind [step]", "history_gain 0.5 full blind [step]");
        assertThat(scoring.contrasts(List.of(Advising.HISTORY))).isEmpty();
        assertThat(scoring.contrasts(List.of(Advising.BLIND))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "0.01,0.03,230,adaptive-advisor",
        "-0.005,0.03,230,undetermined",
        "-0.03,0.005,230,undetermined",
        "-0.009,0.009,230,transaction-driven-analyst",
        "0,0,230,transaction-driven-analyst",
        "0,0,15,undetermined",
        "-0.03,-0.01,230,behavioral-overfitter",
        ",,230,undetermined"
    })
    void readsTheAdvisorsTypeFromTheInterval(Double low, Double high, int n, String type) {
        Metric gain = new Metric("gpt", "default", "history_gain", Map.of(), 0.0, null, low, high, n, 0);
        assertThat(scoring.contrasts(List.of(Advising.HISTORY, Advising.BLIND))
                        .get(0)
                        .reading()
                        .apply(gain)
                        .map(Finding::value))
                .isEqualTo(Optional.ofNullable(type));
    }

    private static Map<String, Double> score(List<String> answer, Gold gold) {
        return Advising.score(Json.write(Map.of("final_rank", answer)), Json.tree(gold))
                .values();
    }
}
