package dev.assay.scoring.comparisons;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.Json;
import dev.assay.contracts.comparison.Comparison;
import dev.assay.contracts.comparison.Leaderboard;
import dev.assay.contracts.comparison.Policy;
import dev.assay.contracts.comparison.Verdict;
import dev.assay.contracts.run.RunDesign;
import dev.assay.contracts.score.MetricDefinition;
import dev.assay.suites.Suites;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Boards, comparisons and gates with no entrant, no score or no item in common. */
class EmptySetsTest {
    private static final RunDesign ORACLE = Scores.design("custom", "gold", List.of("default"), "baseline/oracle");

    @Test
    void aCorpusThatOnlyAnOracleHasRunHasAnEmptyBoardThatSaysWhy() {
        Leaderboard board = new Scores("custom").rank(Field.of(List.of(ORACLE), null, null), null);

        assertThat(board.entries()).isEmpty();
        assertThat(board.corpus()).isEqualTo(ORACLE.corpus());
        assertThat(board.metric()).isEqualTo("accuracy");
        assertThat(board.notes()).singleElement().asString().contains("Only oracles have run");
    }

    @Test
    void anOraclesLargerSampleDoesNotHideTheModels() {
        RunDesign whole = Json.read(Json.write(ORACLE).replace("\"items\":1,", "\"items\":500,"), RunDesign.class);
        RunDesign sample = new Scores("custom").run("gpt");

        assertThat(whole.items()).isEqualTo(500);
        assertThat(Field.of(List.of(whole, sample), null, null).entrants())
                .map(Field.Entrant::run)
                .containsExactly(sample);
        assertThat(Field.of(List.of(whole, sample), whole, null).entrants()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"convfinre", "finperma", "mila", "bizfin", "forecast", "portfolio", "custom"})
    void runsOfNothingButErrorsHaveNoRankNoDifferenceAndNoGo(String suite) {
        Scores scores = new Scores(suite);
        for (int item = 0; item < 3; item++) {
            scores.add("new", item, item, 0, Map.of("task", "t"), Map.of());
            scores.add("old", item, item, 0, Map.of("task", "t"), Map.of());
        }
        Field field = Field.of(List.of(scores.run("new"), scores.run("old")), null, null);

        for (MetricDefinition metric : Suites.named(suite).scoring().metrics()) {
            Comparison.Pair pair = scores.compare(metric.name());
            assertThat(pair.metrics()).allMatch(each -> each.difference() == null);
            assertThat(scores.rank(field, metric.name()).entries()).hasSize(2).allMatch(entry -> entry.rank() == null);
        }
        assertThat(scores.gate(Policy.DEFAULT).verdict()).isNotEqualTo(Verdict.GO);
    }

    @Test
    void runsWithNoItemInCommonAreRefused() {
        Scores scores = new Scores("custom");
        scores.add("new", 1, 1, 0, Map.of(), Scores.accuracy(true));
        scores.add("old", 2, 2, 0, Map.of(), Scores.accuracy(true));

        assertThatThrownBy(() -> scores.compare("accuracy"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("no item in common");
        assertThatThrownBy(() -> scores.gate(Policy.DEFAULT))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("no item in common");
    }
}
