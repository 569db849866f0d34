package dev.assay.scoring.comparisons;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.contracts.comparison.Verdict;
import dev.assay.scoring.comparisons.SimulatedGate.Answers;
import dev.assay.scoring.comparisons.SimulatedGate.Result;
import dev.assay.suites.Suites;
import dev.assay.suites.stage.Confusion;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import org.hipparchus.analysis.solvers.BrentSolver;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Seeded simulations of gated runs with a known truth. ASSAY_GATES sets how many; the docs' rates are of 1,500. */
class SequentialGateTest {
    private static final int GATES = Integer.parseInt(System.getenv().getOrDefault("ASSAY_GATES", "500"));
    private static final String DEFAULT = "checks: [{}]";
    private static final Map<String, Double> RIGHT = Scores.accuracy(true);
    private static final Map<String, Double> WRONG = Scores.accuracy(false);
    private static final Confusion OCCURRENCE = new Confusion("occurrence", List.of("trade", "no_trade"));

    private final SplittableRandom random = new SplittableRandom(17);

    /** Each has a true loss that is given in margins of its suite's default metric. */
    enum Corpus {
        /** A tenth of the items are tossed, so 5% of answers differ. Others are lost by chance. */
        ACCURACY("custom"),
        /** The same, but the lost items fill whole clusters. */
        FAILING_CLUSTERS("custom"),
        /** One toss decides whether a whole conversation is lost. */
        CONVERSATIONS("custom"),
        /** All of the loss is in a task of a twentieth of the items, which counts as half. */
        SMALL_TASK("bizfin"),
        /** Rankings vary a little, and the lost ones turn invalid. */
        UNDCG("convfinre"),
        /** A fifth of the days have a trade, and trades are missed. */
        MACRO_F1("mila"),
        /** The same, where the new subject also gives up false alarms for misses, which bends the formula. */
        MACRO_F1_SHIFTED("mila");

        final String suite;

        Corpus(String suite) {
            this.suite = suite;
        }
    }

    @ParameterizedTest
    @EnumSource
    void aLossOfTheMarginSeldomGetsGo(Corpus corpus) {
        // This one comes nearest to the limit, and takes more runs to be told from it.
        int count = corpus == Corpus.ACCURACY ? Math.max(2000, GATES) : GATES;

        assertThat(share(
                        Verdict.GO, gates(corpus, 2000, corpus == Corpus.CONVERSATIONS ? 500 : 100, 1, DEFAULT, count)))
                .isLessThanOrEqualTo(0.05);
    }

    @ParameterizedTest
    @EnumSource(names = {"ACCURACY", "CONVERSATIONS", "SMALL_TASK", "UNDCG", "MACRO_F1"})
    void noChangeSeldomGetsNoGo(Corpus corpus) {
        assertThat(share(
                        Verdict.NO_GO,
                        gates(corpus, 2000, corpus == Corpus.CONVERSATIONS ? 500 : 100, 0, DEFAULT, GATES / 2)))
                .isLessThanOrEqualTo(0.05);
    }

    @ParameterizedTest
    @CsvSource({"5000, 10, 0.95", "5000, 1000, 0.95", "1000, 10, 0.7", "1000, 1000, 0.7"})
    void anUnchangedModelGetsGoHoweverFewItsClusters(int items, int clusters, double least) {
        assertThat(share(
                        Verdict.GO,
                        gates(Corpus.ACCURACY, items, clusters, 0, DEFAULT, items > 1000 ? GATES / 5 : GATES)))
                .isGreaterThanOrEqualTo(least);
    }

    @ParameterizedTest
    @CsvSource({
        "ACCURACY, 0, GO, 2000",
        "ACCURACY, 3, NO_GO, 800",
        "UNDCG, 0, GO, 2000",
        "UNDCG, 6, NO_GO, 800",
        "MACRO_F1, 0, GO, 4000",
        "MACRO_F1, 3, NO_GO, 2000"
    })
    void aLargeRunStopsSoon(Corpus corpus, double loss, Verdict verdict, double mostCalls) {
        List<Result> gates = gates(corpus, 20_000, 100, loss, DEFAULT, GATES / 10);

        assertThat(share(verdict, gates)).isGreaterThanOrEqualTo(0.98);
        assertThat(calls(gates)).isLessThanOrEqualTo(mostCalls);
    }

    @Test
    void aLossOfHalfTheMarginStillPasses() {
        assertThat(share(Verdict.GO, gates(Corpus.ACCURACY, 20_000, 100, 0.5, DEFAULT, GATES / 10)))
                .isGreaterThanOrEqualTo(0.95);
    }

    /** Unchanged, the corpora have an accuracy of 0.85 and a macro-F1 of 0.78. */
    @ParameterizedTest
    @CsvSource({"ACCURACY, 0.85", "SMALL_TASK, 0.85", "MACRO_F1, 0.78"})
    void aFloorIsDecidedEarlyOnEitherSideAndSeldomAtTheTruth(Corpus corpus, double truth) {
        DoubleFunction<List<Result>> gates = floor -> gates(
                corpus,
                floor == truth ? 1500 : 4000,
                100,
                0,
                "checks: [{floor: " + floor + "}]",
                GATES / (floor == truth ? 1 : 50));
        List<Result> atTruth = gates.apply(truth);

        assertThat(share(Verdict.GO, atTruth)).isLessThanOrEqualTo(0.05);
        assertThat(share(Verdict.NO_GO, atTruth)).isLessThanOrEqualTo(0.05);
        assertThat(gates.apply(truth - 0.2))
                .allMatch(result -> result.gate().verdict() == Verdict.GO && result.asked() < 2000);
        assertThat(gates.apply(truth + 0.14))
                .allMatch(result -> result.gate().verdict() == Verdict.NO_GO && result.asked() < 4000);
    }

    @Test
    void neitherTheOrderOfRepliesNorARestartMovesTheVerdict() {
        List<Answers> corpus = corpus(Corpus.MACRO_F1, 3000, 30, 4);

        Result first = new SimulatedGate("mila", corpus, DEFAULT, false, 5, 1).run(false);

        assertThat(first.item()).isNotNull();
        assertThat(new SimulatedGate("mila", corpus, DEFAULT, false, 5, 2).run(true))
                .usingRecursiveComparison()
                .ignoringFields("asked")
                .isEqualTo(first);
        assertThat(new SimulatedGate("mila", corpus, DEFAULT, false, 6, 1)
                        .run(false)
                        .item())
                .isNotEqualTo(first.item());
    }

    /** Three items in 3,000 are a task, a slice or a class of their own, and all are lost. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"bizfin | {}", "custom | {each: task}", "mila | {}"})
    void whatHasNotComeUpYetIsNotPassed(String suite, String check) {
        List<Answers> corpus = IntStream.range(0, 3000)
                .mapToObj(item -> suite.equals("mila")
                        ? new Answers(item, item, Map.of(), day(item < 3, false), day(item < 3, item < 3))
                        : new Answers(
                                item, item, Map.of("task", item < 3 ? "CI" : "AIT"), item < 3 ? WRONG : RIGHT, RIGHT))
                .toList();

        for (int seed = 0; seed < 10; seed++) {
            assertThat(new SimulatedGate(suite, corpus, "checks: [" + check + "]", false, seed, 1)
                            .run(false)
                            .gate()
                            .verdict())
                    .isNotEqualTo(Verdict.GO);
        }
    }

    @Test
    void aLuckyStretchWithFewErrorsDoesNotPass() {
        List<Answers> corpus = IntStream.range(0, 2000)
                .mapToObj(item -> new Answers(item, item, Map.of(), item % 33 == 0 ? Map.of() : RIGHT, RIGHT))
                .toList();

        assertThat(IntStream.range(0, 100)
                        .mapToObj(seed -> new SimulatedGate("custom", corpus, DEFAULT, false, seed, 1).run(false))
                        .filter(result -> result.gate().verdict() != Verdict.INCONCLUSIVE))
                .hasSizeLessThanOrEqualTo(2);
    }

    @Test
    void aFallThatTheErrorsCannotExplainStopsTheRun() {
        List<Answers> corpus = IntStream.range(0, 2000)
                .mapToObj(item -> new Answers(
                        item, item, Map.of(), item % 20 == 0 ? Map.of() : item % 4 == 1 ? WRONG : RIGHT, RIGHT))
                .toList();

        Result result = new SimulatedGate("custom", corpus, DEFAULT, false, 1, 1).run(false);

        assertThat(result.gate().verdict()).isEqualTo(Verdict.NO_GO);
        assertThat(result.asked()).isLessThan(400);
    }

    @Test
    void tooManyErrorsStopNothing() {
        List<Answers> corpus = IntStream.range(0, 2000)
                .mapToObj(item -> new Answers(item, item, Map.of(), item % 10 == 0 ? Map.of() : RIGHT, RIGHT))
                .toList();

        Result result = new SimulatedGate("custom", corpus, DEFAULT, false, 1, 1).run(false);

        assertThat(result.asked()).isEqualTo(2000);
        assertThat(result.gate().verdict()).isEqualTo(Verdict.INCONCLUSIVE);
        assertThat(new SimulatedGate("custom", corpus, "maxErrors: 0.2", false, 1, 1)
                        .run(false)
                        .items())
                .isBetween(400L, 500L);
    }

    private List<Result> gates(Corpus corpus, int items, int clusters, double loss, String policy, int count) {
        List<Result> gates = IntStream.range(0, count)
                .mapToObj(unused -> new SimulatedGate(
                                corpus.suite,
                                corpus(corpus, items, clusters, loss),
                                policy,
                                corpus == Corpus.CONVERSATIONS,
                                random.nextInt(),
                                random.nextLong())
                        .run(false))
                .toList();
        System.out.printf(
                Locale.ROOT,
                "%s, %d items in %d clusters, loss of %s margins, %s: go %.1f%%, no-go %.1f%%, %.0f calls, of %d%n",
                corpus,
                items,
                clusters,
                loss,
                policy,
                100 * share(Verdict.GO, gates),
                100 * share(Verdict.NO_GO, gates),
                calls(gates),
                count);
        return gates;
    }

    private List<Answers> corpus(Corpus kind, int items, int clusters, double margins) {
        double loss = margins * Suites.named(kind.suite).scoring().margin();
        double[] recall = {
            0.7,
            kind.suite.equals("mila") ? recallAt(macroF1(0.7, 0.11) - loss, kind == Corpus.MACRO_F1 ? 0.11 : 0.01) : 0
        };
        double[] tosses = random.doubles(2L * clusters).toArray();
        List<Answers> corpus = new ArrayList<>();
        for (int item = 0; item < items; item++) {
            int cluster = (int) ((long) item * clusters / items);
            // By turns: tossed, always wrong, and eight that are right unless they are lost.
            int turn = item % 10;
            boolean before = turn == 0 ? random.nextBoolean() : turn > 1;
            boolean now = turn == 0 ? random.nextBoolean() : turn > 1;
            boolean small = item / 10 % 20 == 0;
            boolean trade = item % 5 == 0;
            corpus.add(
                    switch (kind) {
                        case ACCURACY ->
                            answers(item, cluster, "AIT", now && random.nextDouble() >= loss / 0.85, before);
                        case FAILING_CLUSTERS ->
                            answers(
                                    item,
                                    cluster,
                                    "AIT",
                                    cluster >= loss * clusters && now,
                                    cluster < loss * clusters || before);
                        case CONVERSATIONS ->
                            answers(
                                    item,
                                    cluster,
                                    "AIT",
                                    tosses[cluster] >= 0.01 + loss,
                                    tosses[clusters + cluster] >= 0.01);
                        case SMALL_TASK ->
                            answers(
                                    item,
                                    cluster + (small ? clusters : 0),
                                    small ? "CI" : "AIT",
                                    now && !(small && random.nextDouble() < 2 * loss / 0.85),
                                    before);
                        case UNDCG ->
                            new Answers(
                                    item,
                                    cluster,
                                    Map.of(),
                                    Map.of("undcg", random.nextDouble() < loss / 0.9 ? 0 : random.nextDouble(0.8, 1)),
                                    Map.of("undcg", random.nextDouble(0.8, 1)));
                        case MACRO_F1, MACRO_F1_SHIFTED -> {
                            // Most days get the same draw in both runs, so that few answers differ.
                            double draw = random.nextDouble();
                            double again = random.nextDouble() < 0.2 ? random.nextDouble() : draw;
                            double alarms = kind == Corpus.MACRO_F1 ? 0.11 : 0.01;
                            yield new Answers(
                                    item,
                                    cluster,
                                    Map.of(),
                                    day(trade, again < (trade ? recall[1] : alarms)),
                                    day(trade, draw < (trade ? recall[0] : 0.11)));
                        }
                    });
        }
        return corpus;
    }

    private static Answers answers(int item, int cluster, String task, boolean now, boolean before) {
        return new Answers(item, cluster, Map.of("task", task), now ? RIGHT : WRONG, before ? RIGHT : WRONG);
    }

    private static Map<String, Double> day(boolean trade, boolean predicted) {
        Map<String, Double> cells = new HashMap<>();
        OCCURRENCE.count(List.of(Map.entry(trade ? "trade" : "no_trade", predicted ? "trade" : "no_trade")), cells);
        return cells;
    }

    private static double macroF1(double recall, double alarms) {
        double predicted = 0.2 * recall + 0.8 * alarms;
        return 0.2 * recall / (0.2 + predicted) + 0.8 * (1 - alarms) / (1.8 - predicted);
    }

    private static double recallAt(double macroF1, double alarms) {
        return new BrentSolver(1e-10).solve(100, recall -> macroF1(recall, alarms) - macroF1, 0, 1);
    }

    private static double share(Verdict verdict, List<Result> gates) {
        return gates.stream()
                .mapToInt(result -> result.gate().verdict() == verdict ? 1 : 0)
                .average()
                .orElseThrow();
    }

    private static double calls(List<Result> gates) {
        return gates.stream().mapToLong(Result::asked).average().orElseThrow();
    }
}
