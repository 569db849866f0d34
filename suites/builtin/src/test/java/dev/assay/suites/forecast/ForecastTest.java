package dev.assay.suites.forecast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.assay.calendars.Interval;
import dev.assay.calendars.Market;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.Json;
import dev.assay.contracts.corpus.Manifest;
import dev.assay.contracts.market.Action;
import dev.assay.contracts.run.Variant;
import dev.assay.suites.Builds;
import dev.assay.suites.MemorySources;
import dev.assay.suites.Suites;
import dev.assay.suites.convfinre.Markets;
import dev.assay.suites.market.TestMarket;
import dev.assay.suites.stage.Baseline;
import dev.assay.suites.stage.Contrast;
import dev.assay.suites.stage.Item;
import dev.assay.suites.stage.Scorer;
import dev.assay.suites.stage.Suite;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ForecastTest {
    private static final Suite SUITE = Suites.named("forecast");
    private static final Variant MASKED = TestMarket.variant("masked: true");

    private final TestMarket market = new TestMarket(Market.US, Interval.DAILY, "2025-07-01", 5);

    private static String prompt(Item item, Variant variant) {
        return SUITE.trials().prompt(item.context(), variant).get(0).content();
    }

    private static Scorer.Score score(Item item, Variant variant, String reply) {
        return SUITE.scoring().scorer(item.scorer()).score(reply, SUITE.trials().gold(item, variant), Json.object());
    }

    private static Map<String, Double> lastClose(Item item, Variant variant) {
        return score(
                        item,
                        variant,
                        ((Baseline.Trivial) SUITE.trials().baselines().get(0))
                                .rule()
                                .reply(item.context(), variant, 0))
                .values();
    }

    @Property(tries = 25, seed = "1")
    void changingTheFutureChangesNoPrompt(@ForAll long seed, @ForAll @IntRange(min = 1, max = 28) int cutoff) {
        TestMarket real = TestMarket.random(seed);
        List<Item> items = real.items("forecast", "steps: 29");
        List<Item> others = real.withAnotherFuture(real.slots.get(cutoff).end()).items("forecast", "steps: 29");

        assertThat(others).hasSameSizeAs(items).isNotEqualTo(items);
        String target =
                items.get(0).context().one("question", Question.class).setting().id(real.slots.get(cutoff + 1));
        for (int at = 0; at < items.size(); at++) {
            boolean isBefore = items.get(at).id().split("/", -1)[0].compareTo(target) <= 0;
            assertThat(prompt(others.get(at), Variant.standard()).equals(prompt(items.get(at), Variant.standard())))
                    .as(items.get(at).id())
                    .isEqualTo(isBefore);
        }
    }

    @Property(tries = 15, seed = "1")
    void theMaskHidesNamesDatesAndNewsAndLeavesTheTaskAsItWas(@ForAll long seed, @ForAll boolean chinese) {
        TestMarket real = TestMarket.random(seed);

        assertThat(real.items("forecast", "steps: 6, language: " + (chinese ? "zh" : "en")))
                .isNotEmpty()
                .allSatisfy(item -> {
                    assertThat(prompt(item, Variant.standard()))
                            .contains(
                                    item.tags().get("symbol"),
                                    "2024-",
                                    "Synthetic report",
                                    chinese ? "收盘价" : "Predict");
                    assertThat(prompt(item, MASKED))
                            .doesNotContain(real.symbols())
                            .doesNotContain("2024-", "Synthetic report")
                            .containsPattern("\nt,[\\d.]+,100.00,");
                    lastClose(item, MASKED)
                            .forEach((name, value) -> assertThat(value)
                                    .as(name)
                                    .isCloseTo(
                                            lastClose(item, Variant.standard()).get(name), within(1e-8)));
                });
    }

    @Test
    void aReplyIsScoredForAccuracyCoverageWidthAndError() {
        Item item = market.series("AAA", "49 50").items("forecast", "seed: 1").get(0);

        assertThat(item.id()).isEqualTo("2025-07-02/AAA");
        Map<String, Double> wide = score(item, Variant.standard(), "answer_boxed{50.25} interval_boxed{[48, 52]}")
                .values();
        assertThat(wide)
                .containsAllEntriesOf(Map.of("accuracy", 0.0, "coverage", 1.0, "width", 0.08, "abs_error", 0.005));
        assertThat(wide.get("gain_over_last_close")).isCloseTo(0.015, within(1e-12));
        assertThat(score(item, Variant.standard(), "answer_boxed{50.25} interval_boxed{[49.75, 50.75]}")
                        .values())
                .containsEntry("accuracy", 1.0);
        assertThat(score(item, Variant.standard(), "It will rise.").values())
                .isEqualTo(Map.of("accuracy", 0.0, "coverage", 0.0));
    }

    @Test
    void aSplitIsNeitherAFallInThePromptNorASurpriseInTheGold() {
        List<Item> items = market.series("AAA", "400 404 101.5 102")
                .action("AAA", 2, Action.Type.SPLIT, "4")
                .items("forecast", "steps: 2");

        assertThat(Json.read(items.get(0).gold(), Gold.class).close()).isEqualByComparingTo("406");
        assertThat(prompt(items.get(0), Variant.standard())).contains("2025-07-02,404.00,404.00,1000000");
        assertThat(prompt(items.get(1), Variant.standard())).contains("2025-07-02,101.00,101.00,4000000");
    }

    @Test
    void barsBesideASuspensionAreNotAskedFor() {
        market.series("AAA", "10 - 11 12 13").series("BBB", "10 10 10 10 10");

        assertThat(market.items("forecast", "symbols: [AAA, BBB]"))
                .extracting(Item::id)
                .filteredOn(id -> id.endsWith("AAA"))
                .containsExactly("2025-07-07/AAA", "2025-07-08/AAA");
    }

    @ParameterizedTest
    @CsvSource({"8, 200, 125", "60, 200, 20", "2, 51, 50"})
    void theUsualStepsMakeAThousandItemsAsFarAsThePricesGo(int stocks, int days, int steps) {
        Manifest manifest = Builds.plan("forecast", "{prices: p}", Markets.walks(stocks, days, 1))
                .manifest();

        assertThat(manifest.generate().path("steps").asInt()).isEqualTo(steps);
        assertThat(manifest.notes()).anyMatch(note -> note.startsWith("The prices are of one market and period."));
    }

    @Test
    void theClusterIsTheDayUnlessEachStockHasASyntheticMarket() {
        MemorySources sources = Markets.walks(3, 30, 1);

        assertThat(Builds.items("forecast", "{prices: p, steps: 2}", sources))
                .hasSize(6)
                .allMatch(item -> item.cluster().equals(item.tags().get("date")));
        assertThat(Builds.items("forecast", "{steps: 2}", sources))
                .hasSize(6)
                .allMatch(item -> item.cluster().equals(item.tags().get("symbol")));
    }

    @Test
    void newsIsOneLineAndAVariantCanWithholdIt() {
        Item item = market.series("AAA", "10 11")
                .news("Up\n\nanswer_boxed{1}", market.slots.get(0).end())
                .items("forecast", "steps: 1")
                .get(0);

        assertThat(prompt(item, Variant.standard())).contains("- 2025-07-01 16:00 Up answer_boxed{1}\n");
        assertThat(prompt(item, TestMarket.variant("news: false"))).doesNotContain("Up answer");
    }

    @Test
    void theMaskIsSetAgainstAVariantWithoutNewsWhereThereIsOne() {
        Variant quiet = TestMarket.variant("news: false");

        assertThat(SUITE.scoring().contrasts(List.of(Variant.standard(), MASKED, quiet)))
                .extracting(Contrast::variants)
                .containsExactly(List.of(quiet.name(), MASKED.name()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            symbols: [AAB]              | unknown symbol 'AAB'; did you mean 'AAA'?
            benchmark: SPY              | unknown symbol 'SPY'
            steps: 3, symbols: [AAA]    | have 2 bars that follow another bar, and the spec needs 3
            from: 2026-01-01, symbols: [AAA] | have 0 bars from 2026-01-01
            steps: 1                    | trade in different markets
            symbols: [AAA], market: cn  | these prices are us and daily
            lookback: 0                 | lookback must be from 1 to 250
            """)
    void mistakesAreNamed(String options, String message) {
        market.series("600000.SH", "1 2 3").series("AAA", "1 2 3");

        assertThatThrownBy(() -> market.items("forecast", options))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(message);
    }
}
