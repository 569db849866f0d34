package dev.assay.scoring.comparisons;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.comparison.ChangedItem;
import dev.assay.contracts.comparison.Comparison;
import dev.assay.contracts.comparison.Difference;
import dev.assay.contracts.comparison.Gate;
import dev.assay.contracts.comparison.Leaderboard;
import dev.assay.contracts.comparison.Policy;
import dev.assay.contracts.comparison.Scope;
import dev.assay.contracts.comparison.Verdict;
import dev.assay.contracts.run.Draws;
import dev.assay.contracts.run.RunDesign;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GatingTest {
    private static final Map<String, String> NO_TAGS = Map.of();

    /** Of each hundred independent items, so many are lost and so many gained, all on the desk "rates". */
    private static Scores hundreds(int hundreds, int lost, int gained) {
        Scores scores = new Scores("custom");
        for (int item = 0; item < 100 * hundreds; item++) {
            int at = item % 100;
            scores.answer(
                    item, item, Map.of("desk", at < 50 ? "rates" : "fx"), at >= lost, at < lost || at >= lost + gained);
        }
        return scores;
    }

    @Test
    void theAdvisedNumberOfItemsDecidesAndFarFewerDoNot() {
        Gate open = hundreds(2, 3, 3).gate(Policy.DEFAULT);
        int hundreds = 2 + (int) Math.ceil(open.moreItems() / 100.0);

        assertThat(open.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
        assertThat(hundreds(hundreds, 3, 3).gate(Policy.DEFAULT).verdict()).isEqualTo(Verdict.GO);
        assertThat(hundreds(hundreds * 3 / 4, 3, 3).gate(Policy.DEFAULT).verdict())
                .isEqualTo(Verdict.INCONCLUSIVE);
    }

    @Test
    void aPolicyHoldsSlicesAndFloorsAndTheWorstCheckDecides() {
        Gate gate = hundreds(10, 5, 0)
                .gate("checks: [{margin: 0.1, floor: 0.9}, {each: desk}, {slice: {desk: rates}, floor: 0.9}]");

        assertThat(gate.checks())
                .extracting(Gate.Check::kind, check -> check.slice().get("desk"), Gate.Check::verdict)
                .containsExactly(
                        tuple(Gate.Kind.MARGIN, null, Verdict.GO),
                        tuple(Gate.Kind.FLOOR, null, Verdict.GO),
                        tuple(Gate.Kind.MARGIN, "fx", Verdict.GO),
                        tuple(Gate.Kind.MARGIN, "rates", Verdict.NO_GO),
                        tuple(Gate.Kind.FLOOR, "rates", Verdict.INCONCLUSIVE));
        assertThat(gate.verdict()).isEqualTo(Verdict.NO_GO);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {metric: acuracy}       | did you mean 'accuracy'
            {slice: {desk: rate}}   | did you mean 'rates'
            {each: dsk}             | did you mean 'desk'
            {margin: 2}             | anything would pass
            {margin: -1}            | at least 0
            {floor: 80}             | can never be 80
            {ceiling: 0.5}          | takes a floor
            """)
    void aPolicyThatCannotMeanWhatItSaysIsRefused(String check, String cause) {
        assertThatThrownBy(() -> hundreds(1, 0, 0).gate("checks: [" + check + "]"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource({"new, old", "old, new"})
    void errorsOnEitherSideAreLeftOutOfBothAndTooManyDecideNothing(String failing, String other) {
        Scores scores = hundreds(10, 0, 0);
        for (int item = 0; item < 50; item++) {
            scores.add(failing, "e" + item, item, 0, NO_TAGS, Map.of());
            scores.add(other, "e" + item, item, 0, NO_TAGS, Scores.accuracy(false));
        }

        Gate gate = scores.gate(Policy.DEFAULT);
        assertThat(gate.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
        assertThat(gate.moreItems()).isNull();
        assertThat(gate.checks().get(0).reason()).startsWith("4.8% of one side's trials");
        assertThat(gate.checks().get(0).difference())
                .extracting(Difference::difference, Difference::items, Difference::errors)
                .containsExactly(0.0, 1000L, 50L);
        assertThat(scores.gate("maxErrors: 0.05").verdict()).isEqualTo(Verdict.GO);
    }

    @ParameterizedTest
    @CsvSource({"1", "4"})
    void aFewClustersDecideForTheirItemsAndNothingForThePopulation(int clusters) {
        Scores scores = new Scores("custom");
        IntStream.range(0, 400).forEach(item -> scores.answer(item % clusters, item, NO_TAGS, false, true));

        assertThat(scores.gate(Policy.DEFAULT))
                .extracting(Gate::verdict, Gate::population)
                .containsExactly(Verdict.NO_GO, Verdict.INCONCLUSIVE);
        scores.scope = Scope.POPULATION;
        Gate.Check check = scores.gate(Policy.DEFAULT).checks().get(0);
        assertThat(check.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
        assertThat(check.reason()).contains("the items form " + clusters);
    }

    private static Scores sameAnswers(int clusters, int repeats) {
        Scores scores = new Scores("custom");
        for (int trial = 0; trial < 400 * repeats; trial++) {
            int item = trial % 400;
            for (String run : List.of("new", "old")) {
                scores.add(run, item % clusters, item, trial / 400, NO_TAGS, Scores.accuracy(item % 7 > 0));
            }
        }
        return scores;
    }

    @Test
    void whereOneDrawSteersAClusterThatIsTheUnitAndOnlyItsOwnRepeatsAddToIt() {
        Scores remembered = sameAnswers(50, 5).drawn(5, false);
        remembered.drawn("old", new Draws(5, List.of(), List.of("default")));

        assertThat(sameAnswers(50, 1).gate(Policy.DEFAULT).verdict()).isEqualTo(Verdict.GO);
        assertThat(sameAnswers(50, 1).drawn(1, true).gate(Policy.DEFAULT).verdict())
                .isEqualTo(Verdict.INCONCLUSIVE);
        assertThat(sameAnswers(50, 5).drawn(5, true).gate(Policy.DEFAULT).verdict())
                .isEqualTo(Verdict.GO);
        assertThat(remembered.gate(Policy.DEFAULT).verdict()).isEqualTo(Verdict.INCONCLUSIVE);
        assertThat(remembered.gate(Policy.DEFAULT).cures()).isNotEmpty().allMatch(cure -> cure.repeats() == null);
    }

    @Test
    void eachCureThatIsNamedDecidesAndALesserOneDoesNot() {
        String narrow = "checks: [{margin: 0.004}]";
        List<Gate.Cure> cures = sameAnswers(10, 1).gate(narrow).cures();
        int repeats = cures.get(1).repeats();
        double margin = cures.get(2).margin();

        assertThat(cures.get(0).trials())
                .isEqualTo(cures.get(0).items())
                .isLessThan(cures.get(1).trials());
        assertThat(sameAnswers(10, repeats).drawn(repeats, false).gate(narrow).verdict())
                .isEqualTo(Verdict.GO);
        assertThat(sameAnswers(10, repeats - 1)
                        .drawn(repeats - 1, false)
                        .gate(narrow)
                        .verdict())
                .isEqualTo(Verdict.INCONCLUSIVE);
        assertThat(sameAnswers(10, 1).gate("checks: [{margin: " + margin + "}]").verdict())
                .isEqualTo(Verdict.GO);
        assertThat(sameAnswers(10, 1)
                        .gate("checks: [{margin: " + margin * 0.9 + "}]")
                        .verdict())
                .isEqualTo(Verdict.INCONCLUSIVE);
        assertThat(sameAnswers(10, 1)
                        .gate("checks: [{margin: 0.0001}]")
                        .cures()
                        .get(0)
                        .margin())
                .isEqualTo(margin);
    }

    @Test
    void aCrowdedLeaderboardKeepsTheBestAndNotTheNewest() {
        Scores scores = new Scores("custom");
        for (int trial = 0; trial < 60 * 60; trial++) {
            scores.add("m" + trial / 60, trial % 60, trial % 60, 0, NO_TAGS, Scores.accuracy(trial % 60 <= trial / 60));
        }
        List<RunDesign> worstFirst =
                IntStream.range(0, 60).mapToObj(run -> scores.run("m" + run)).toList();

        Leaderboard board = scores.rank(Field.of(worstFirst, null, null), null);

        assertThat(board.entries())
                .extracting(entry -> entry.side().subject())
                .hasSize(50)
                .startsWith("m59")
                .endsWith("m10");
        assertThat(board.notes()).contains("Only the best 50 of 60 entries are shown.");
    }

    @Test
    void repeatsOfAnItemAreNoFurtherItems() {
        Scores scores = new Scores("custom");
        for (int trial = 0; trial < 2000; trial++) {
            scores.add("new", trial % 20, trial % 20, trial / 20, NO_TAGS, Scores.accuracy(true));
        }
        IntStream.range(0, 20).forEach(item -> scores.add("old", item, item, 0, NO_TAGS, Scores.accuracy(true)));

        Difference same = scores.compare("accuracy").metrics().get(0);
        assertThat(same.items()).isEqualTo(20);
        assertThat(same.low()).isLessThan(-0.15).isEqualTo(-same.high());
    }

    @Test
    void everyTaskCountsTheSameAsInTheReport() {
        Scores scores = new Scores("bizfin");
        IntStream.range(0, 900).forEach(item -> scores.answer(item, item, Map.of("task", "AIT"), true, item >= 90));
        IntStream.range(900, 1000).forEach(item -> scores.answer(item, item, Map.of("task", "CI"), item >= 950, true));

        Comparison.Pair pair = scores.compare("accuracy");
        assertThat(pair.metrics().get(0).difference()).isCloseTo((0.1 - 0.5) / 2, within(1e-12));
        assertThat(pair.metrics().get(0).stderr()).isCloseTo(Math.sqrt(0.09 / 899 + 0.25 / 99) / 2, within(1e-9));
        assertThat(pair.slices())
                .extracting(Difference::standing)
                .containsExactly(Difference.Standing.WORSE, Difference.Standing.BETTER);
        assertThat(pair.changed()).extracting(ChangedItem::item).containsExactly("i900", "i901", "i0", "i1");
        assertThat(scores.gate(Policy.DEFAULT).verdict()).isEqualTo(Verdict.NO_GO);
    }

    @Test
    void aSmallTaskThatIsLostToErrorsCountsAsMuchAsItWeighs() {
        Scores scores = new Scores("bizfin");
        IntStream.range(0, 1000).forEach(item -> scores.answer(item, item, Map.of("task", "AIT"), true, true));
        for (int item = 1000; item < 1010; item++) {
            scores.add("new", item, item, 0, Map.of("task", "CI"), Map.of());
            scores.add("old", item, item, 0, Map.of("task", "CI"), Scores.accuracy(true));
        }

        assertThat(scores.gate("checks: [{margin: 0.02, floor: 0.9}]").checks())
                .hasSize(2)
                .allMatch(check -> check.verdict() == Verdict.INCONCLUSIVE
                        && check.reason().startsWith("50.0%"));
    }

    @Test
    void aRiseIsALossWhereLowerIsBetter() {
        Scores scores = new Scores("portfolio");
        for (int window = 0; window < 20; window++) {
            scores.add("new", window, window, 0, NO_TAGS, Map.of("max_drawdown", 0.15 + window * 0.011));
            scores.add("old", window, window, 0, NO_TAGS, Map.of("max_drawdown", 0.10 + window * 0.010));
        }

        Gate gate = scores.gate(
                "checks: [{metric: max_drawdown, margin: 0.01, ceiling: 0.4}, {metric: max_drawdown, ceiling: 0.1}]");
        assertThat(gate.checks())
                .extracting(Gate.Check::verdict)
                .containsExactly(Verdict.NO_GO, Verdict.GO, Verdict.NO_GO);
        assertThat(gate.checks().get(0).difference().low()).isBetween(0.0, 0.0595);
        assertThatThrownBy(() -> scores.gate("checks: [{metric: max_drawdown}]"))
                .hasMessageContaining("no default margin");
    }

    @Test
    void aLeaderboardTiesWhatTheDataCannotTellApartAndRanksNoOracleOrWreck() {
        Scores scores = new Scores("custom");
        for (int item = 0; item < 400; item++) {
            scores.add("a", item, item, 0, NO_TAGS, Scores.accuracy(item >= 80));
            scores.add("b", item, item, 0, NO_TAGS, Scores.accuracy(item < 316));
            scores.add("c", item, item, 0, NO_TAGS, Scores.accuracy(item >= 110));
            scores.add("d", item, item, 0, NO_TAGS, item < 200 ? Map.of() : Scores.accuracy(true));
        }
        List<RunDesign> runs = Stream.of("d", "c", "b", "a", "baseline/oracle")
                .map(scores::run)
                .toList();

        assertThat(scores.rank(Field.of(runs, null, null), null).entries())
                .extracting(entry -> entry.side().subject(), Leaderboard.Entry::rank, Leaderboard.Entry::tiedWith)
                .containsExactly(
                        tuple("a", 1, List.of(1)),
                        tuple("b", 1, List.of(0, 2)),
                        tuple("c", 2, List.of(1)),
                        tuple("d", null, List.of()));
    }
}
