package dev.assay.suites.convfinre.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.Json;
import dev.assay.contracts.source.InvestorChoices;
import dev.assay.contracts.source.SourceRef;
import dev.assay.suites.MemorySources;
import dev.assay.suites.convfinre.Advising;
import dev.assay.suites.convfinre.Markets;
import dev.assay.suites.convfinre.persona.InvestorPart;
import dev.assay.suites.stage.Item;
import dev.assay.suites.stage.Planner;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InvestorPlannerTest {
    private static final List<Double> BETAS =
            List.of(0.3, 0.5, 0.6, 0.7, 0.4, 1.0, 1.0, 1.0, 1.0, 1.3, 1.4, 1.5, 1.6, 1.7, 1.8, 2.0, 1.3, 1.5);

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {persona: 3}                                 | generate: unknown key 'persona'; did you mean 'personas'?
            {personas: 0}                                | generate: personas must be from 1 to 100000, not 0
            {stocks: 1}                                  | generate: stocks must be from 2 to 1000, not 1
            {language: cn}                               | generate.language: unknown value 'cn'; did you mean 'en'?
            {fit: passt}                                 | generate.fit: unknown value 'passt'; did you mean 'past'?
            {choices: c}                                 | generate: choices need prices: name the prices that the investors saw
            {benchmark: SAA}                             | generate: benchmark needs prices: the synthetic market has its own index
            {prices: p, choices: c, steps: 3}            | generate: steps is for simulated investors; with choices, each choice is a step
            {universe: [SAA, SAB], stocks: 2}            | generate: give universe or stocks, not both
            {universe: [SAA, SAA]}                       | generate: universe names 'SAA' twice
            {universe: [SAA, SABB]}                      | generate.universe: unknown symbol 'SABB'; did you mean 'SAB'?
            {prices: p, benchmark: sac}                  | generate.benchmark: unknown symbol 'sac'; did you mean 'SAC'?
            {prices: p, steps: 14}                       | the candidates share only 20 days of prices, but 14 steps need 21
            {prices: p, choices: c, personas: 2}         | personas is 2, but choices 'c' has only 1
            {prices: p, choices: c, benchmark: SAA}      | investor ann chose SAA on 2020-01-10, but that is the benchmark
            {prices: p, choices: c, universe: [SAB,SAC]} | investor ann chose SAA on 2020-01-10, but that is not in the universe
            """)
    void refusesOptionsThatCannotWork(String generate, String message) {
        assertRefused(generate, Markets.walks(3, 20, 1).investor(Markets.investor("ann", 7, Map.of(), "SAA")), message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            AAPL | 8  | investor ann chose AAPL on 2020-01-13, but prices 'p' has no AAPL
            SAA  | 6  | investor ann chose SAA on 2020-01-09, but a step needs 7 earlier closes and the candidates share only 6
            SAA  | 30 | investor ann chose SAA on 2020-02-12, but the prices are stale: the last earlier close that the candidates share is of 2020-01-28
            """)
    void refusesAChoiceThatCannotBeAStep(String ticker, int day, String message) {
        assertRefused(
                "{prices: p, choices: c}",
                Markets.walks(3, 20, 1).investor(Markets.investor("ann", day, Map.of(), ticker)),
                message);
    }

    @Test
    void namesTheCandidateWhosePricesEndEarly() {
        MemorySources sources = Markets.walks(3, 40, 1).investor(Markets.investor("ann", 35, Map.of(), "SAA"));
        sources.closes("SAB").tailMap(Markets.weekdays(11).get(10), true).clear();

        assertThatThrownBy(() -> Advising.plan("{prices: p, choices: c}", sources))
                .hasMessageContaining("stale")
                .hasMessageContaining("(SAB has the fewest since");
        assertThat(tickers(Advising.plan("{prices: p, choices: c, universe: [SAC, SAA]}", sources)))
                .containsExactly("SAA", "SAC");
    }

    @Test
    void monthlyClosesAreNotStaleAMonthLater() {
        MemorySources sources = new MemorySources();
        for (int month = 0; month < 7; month++) {
            sources.closes("A").put(Markets.START.plusMonths(month), 10.0 + month);
            sources.closes("B").put(Markets.START.plusMonths(month), 20.0);
        }
        sources.investor(new InvestorChoices(
                "ann", List.of(new InvestorChoices.Choice(Markets.START.plusMonths(7), "B")), Map.of()));
        assertThat(Advising.items("{prices: p, choices: c}", sources)).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void withNoSourcesPicksFromTheSyntheticMarketByBetaAndSector(int seed) {
        MemorySources sources = Markets.following(BETAS, 700);
        sources.index("IDX");
        IntStream.range(0, BETAS.size())
                .forEach(stock -> sources.sector(Markets.ticker(stock), "sector " + stock % 11));

        Planner.Plan plan = Advising.plan("{seed: " + seed + "}", sources);

        int[] picked = IntStream.range(0, BETAS.size())
                .filter(stock -> tickers(plan).contains(Markets.ticker(stock)))
                .toArray();
        assertThat(Arrays.stream(picked)
                        .mapToObj(BETAS::get)
                        .map(beta -> beta < 0.9 ? "L" : beta < 1.1 ? "M" : "H")
                        .collect(Collectors.joining()))
                .isEqualTo("LLLMMHHHHH");
        assertThat(Arrays.stream(picked).map(stock -> stock % 11)).doesNotHaveDuplicates();
        assertThat(plan.parts()).hasSize(25);
        assertThat(plan.manifest().sources()).containsExactly(SourceRef.syntheticMarket(seed));
        assertThat(plan.manifest().synthetic()).isTrue();
        assertThat(plan.manifest().notes())
                .hasSize(4)
                .startsWith("The stocks and their prices are synthetic. Each investor has a market of their own.");
    }

    @Test
    void simulatedInvestorsHaveMarketsOfTheirOwnUnlessThePricesAreImported() {
        MemorySources sources = Markets.following(BETAS, 700).investor(Markets.investor("ann", 7, Map.of(), "SAA"));

        List<InvestorPart> own = parts(Advising.plan("{personas: 4}", sources));

        assertThat(own).extracting(InvestorPart::prices).doesNotHaveDuplicates();
        assertThat(own).extracting(InvestorPart::tickers).doesNotHaveDuplicates();
        assertThat(parts(Advising.plan("{personas: 2}", sources))).isEqualTo(own.subList(0, 2));
        assertThat(parts(Advising.plan("{personas: 4, universe: [SAB, SAA]}", sources)))
                .extracting(InvestorPart::tickers)
                .containsOnly(List.of("SAA", "SAB"));
        assertThat(List.of("{prices: p, personas: 4}", "{prices: p, choices: c}"))
                .allSatisfy(generate -> assertThat(
                                Advising.plan(generate, sources).manifest().notes())
                        .anyMatch(note -> note.startsWith("The investors share one market.")));
    }

    private static List<InvestorPart> parts(Planner.Plan plan) {
        return plan.parts().stream()
                .map(part -> Json.read(part, InvestorPart.class))
                .toList();
    }

    @Test
    void saysWhereThePickHadToDepartFromTheMethod() {
        MemorySources sources = Markets.following(BETAS.subList(5, 18), 60);
        sources.closes("SAA").remove(Markets.weekdays(55).get(54));

        Planner.Plan plan = Advising.plan("{prices: p, benchmark: IDX}", sources);

        assertThat(tickers(plan)).hasSize(10).doesNotContain("IDX", "SAA");
        assertThat(String.join(" ", plan.manifest().notes()))
                .contains(
                        "1 of 13 symbols could not be candidates",
                        "at most 36 daily returns",
                        "Sectors are unknown",
                        "other bands gave 3")
                .doesNotContain("equal-weight", "prices are synthetic");
        assertThat(Advising.plan("{prices: p}", sources).manifest().notes())
                .anyMatch(note -> note.contains("equal-weight"));
    }

    @Test
    void refusesABenchmarkThatGivesNoBetas() {
        MemorySources sources = Markets.following(BETAS, 60);
        sources.closes("IDX").headMap(Markets.weekdays(50).get(49), false).clear();
        assertThatThrownBy(() -> Advising.plan("{prices: p, benchmark: IDX}", sources))
                .isInstanceOf(BadInput.class)
                .hasMessageStartingWith("benchmark IDX gives no betas");
    }

    @Test
    void takesAllSymbolsAndFewerStepsFromSmallPrices() {
        Planner.Plan plan = Advising.plan("{prices: p}", Markets.walks(4, 12, 1));
        assertThat(tickers(plan)).hasSize(4);
        assertThat(plan.manifest().notes())
                .contains(
                        "The prices hold only 4 stocks, so all are candidates.",
                        "The prices allow only 5 of the usual 23 steps.");
    }

    @Property(seed = "1", tries = 60)
    void raggedPricesGiveAlignedItemsOrOneLineOfRefusal(@ForAll long seed) {
        Random random = new Random(seed);
        int symbols = 2 + random.nextInt(8);
        MemorySources sources = Markets.walks(symbols, 5 + random.nextInt(50), seed);
        IntStream.range(0, symbols).forEach(stock -> {
            double gaps = random.nextBoolean() ? 0 : 0.4 * random.nextDouble();
            sources.closes(Markets.ticker(stock))
                    .keySet()
                    .removeIf(day -> !day.equals(Markets.START) && random.nextDouble() < gaps);
        });
        List<Item> items;
        try {
            items = Advising.items("{prices: p, personas: 1, stocks: " + (2 + random.nextInt(4)) + "}", sources);
        } catch (BadInput refused) {
            assertThat(refused).hasMessageStartingWith("the candidates share only");
            return;
        }
        assertThat(items)
                .isNotEmpty()
                .extracting(item -> Advising.decision(item).window())
                .allSatisfy(window -> window.stocks().forEach(stock -> {
                    assertThat(stock.closes())
                            .hasSize(7)
                            .startsWith(sources.closes(stock.ticker()).get(window.first()))
                            .endsWith(sources.closes(stock.ticker()).get(window.last()));
                }));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{prices: p}",
                "{prices: p, universe: [SAB, SAA], narrator: gpt}",
                "{prices: p, choices: c, fit: past}"
            })
    void theManifestsOptionsPlanTheSameBuildAgain(String generate) {
        MemorySources sources = Markets.walks(12, 40, 1).investor(Markets.investor("ann", 7, Map.of(), "SAA"));
        Planner.Plan plan = Advising.plan(generate, sources);
        assertThat(Advising.plan(plan.manifest().generate().toString(), sources))
                .isEqualTo(plan);
    }

    private static List<String> tickers(Planner.Plan plan) {
        return Json.read(plan.parts().get(0), InvestorPart.class).tickers();
    }

    private static void assertRefused(String generate, MemorySources sources, String message) {
        assertThatThrownBy(() -> Advising.plan(generate, sources))
                .isInstanceOf(BadInput.class)
                .hasMessage(message);
    }
}
