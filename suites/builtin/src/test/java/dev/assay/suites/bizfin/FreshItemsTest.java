package dev.assay.suites.bizfin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.Json;
import dev.assay.contracts.run.Variant;
import dev.assay.suites.Builds;
import dev.assay.suites.MemorySources;
import dev.assay.suites.Suites;
import dev.assay.suites.bizfin.solver.Solver;
import dev.assay.suites.bizfin.task.Question;
import dev.assay.suites.bizfin.wording.Words;
import dev.assay.suites.stage.Baseline;
import dev.assay.suites.stage.Context;
import dev.assay.suites.stage.Item;
import dev.assay.suites.stage.Scorer;
import dev.assay.suites.stage.Suite;
import dev.assay.suites.wording.Language;
import dev.assay.suites.wording.Phrasebook;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FreshItemsTest {
    private static final Suite SUITE = Suites.named("bizfin");
    private static final int PROBLEMS = 500;

    /**
     * Chance follows from the recipe: one news item in about 12, one dialogue in about 14 for the half of descriptions
     * that fit only one, no false claim, no data, one of hundreds of orders, one band in ten, or one order of two
     * companies. A constant may be three standard errors above it.
     */
    @ParameterizedTest
    @CsvSource({"AIT, 0.082", "FMP, 0.04", "FDD, 0.08", "FQC, 0.1", "ELR, 0.003", "CI, 0.002", "SA, 0.1", "FRA, 0.071"})
    void aSolverFindsEveryGoldAndNoConstantDoesWell(String task, double chance) {
        List<Item> items = items("{seed: 11, items: %d, tasks: [%s]}".formatted(PROBLEMS, task));

        assertThat(items).hasSize(2 * PROBLEMS);
        for (Item item : items) {
            assertThat(Solver.solve(task, prompt(item)))
                    .as(() -> item.id() + "\n" + prompt(item))
                    .isEqualTo(item.gold().asText());
        }
        List<Item> english =
                items.stream().filter(item -> item.id().endsWith("en")).toList();
        Stream<String> commonest = english.stream()
                .collect(Collectors.groupingBy(FreshItemsTest::oracle, TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .limit(task.equals("SA") ? 6 : 2)
                .map(Map.Entry::getKey);
        Baseline.Trivial constant =
                (Baseline.Trivial) SUITE.trials().baseline("baseline/constant").orElseThrow();
        double best = Stream.concat(
                        commonest,
                        Stream.of(constant.rule().reply(english.get(0).context(), Variant.standard(), 0)))
                .mapToDouble(reply -> english.stream()
                        .mapToDouble(item -> accuracy(item, reply))
                        .average()
                        .orElseThrow())
                .max()
                .orElseThrow();
        assertThat(best).isBetween(0.001, chance + 3 * Math.sqrt(chance / PROBLEMS));
    }

    @Test
    void theOracleGetsFullMarksAndEveryItemIsLabelledAndProved() {
        List<Item> items = items("{seed: 2, items: 12}");

        assertThat(items).hasSize(8 * 12 * 2).allSatisfy(item -> {
            assertThat(accuracy(item, oracle(item))).isOne();
            assertThat(item.tags()).containsEntry("data", "synthetic");
            assertThat(item.origin().one(Question.PROOF, String[].class)).isNotEmpty();
            assertThat(item.context().blocks()).extracting(Context.Block::name).containsExactly(Question.BLOCK);
            assertThat(prompt(item).codePoints().anyMatch(Character::isIdeographic))
                    .isEqualTo(item.id().endsWith("zh"));
        });
        assertThat(items.stream().map(FreshItemsTest::prompt)).doesNotHaveDuplicates();
        assertThat(items.stream().map(Item::cluster).distinct()).hasSize(8 * 12);
        assertThat(Builds.plan("bizfin", "{}", new MemorySources()).manifest().synthetic())
                .isTrue();
    }

    @Test
    void anItemDependsOnTheSeedAloneAndNotOnTheRestOfTheCorpus() {
        List<String> small = written("{seed: 2, items: 2, language: zh, tasks: [FDD, SA]}");

        assertThat(written("{seed: 2, items: 3}")).containsAll(small);
        assertThat(written("{seed: 3, items: 2, language: zh, tasks: [FDD, SA]}"))
                .doesNotContainAnyElementsOf(small);
    }

    @Test
    void bothLanguagesHaveEveryPhraseAndTheSameListsOfNames() {
        Phrasebook english = Words.book(Language.EN);
        Phrasebook chinese = Words.book(Language.ZH);

        assertThat(english.keys().stream().filter(key -> !key.contains(".proof.")))
                .containsExactlyInAnyOrderElementsOf(chinese.keys());
        assertThat(chinese.keys().stream().filter(key -> key.matches("(company|sa|elr)\\..*")))
                .allSatisfy(key -> assertThat(chinese.ways(key)).hasSameSizeAs(english.ways(key)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '§', textBlock = """
        {tasks: [FCQ]}           | unknown value 'FCQ'
        {tasks: [SPP]}           | SPP is not generated
        {tasks: []}              | at least one task
        {items: 0}               | items must be from 1
        {items: 5, dataset: any} | sample a dataset with the spec's limit
        {item: 5}                | did you mean 'items'?
        """)
    void badOptionsAreRefused(String generate, String message) {
        assertThatThrownBy(() -> items(generate)).isInstanceOf(BadInput.class).hasMessageContaining(message);
    }

    private static List<Item> items(String generate) {
        return Builds.items("bizfin", generate, new MemorySources());
    }

    private static List<String> written(String generate) {
        return items(generate).stream().map(Json::canonical).toList();
    }

    private static String prompt(Item item) {
        return SUITE.trials().prompt(item.context(), Variant.standard()).get(0).content();
    }

    private static String oracle(Item item) {
        return ((Baseline.Oracle) SUITE.trials().baseline("baseline/oracle").orElseThrow())
                .rule()
                .apply(item);
    }

    private static double accuracy(Item item, String reply) {
        return SUITE.scoring()
                .scorer(item.scorer())
                .score(reply, item.gold(), Json.object())
                .values()
                .get(Scorer.ACCURACY);
    }
}
