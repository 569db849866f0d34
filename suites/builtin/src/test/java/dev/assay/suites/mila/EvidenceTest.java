package dev.assay.suites.mila;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.source.Activity;
import dev.assay.suites.Builds;
import dev.assay.suites.MemorySources;
import dev.assay.suites.mila.evidence.Book;
import dev.assay.suites.mila.evidence.Days;
import dev.assay.suites.mila.evidence.Part;
import dev.assay.suites.mila.evidence.Withheld;
import dev.assay.suites.stage.Item;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class EvidenceTest {
    private static final LocalDate CUTOFF = LocalDate.of(2025, 10, 10);
    private static final String ITEM = "a/2025-10-13";
    private static final List<String> BLOCKS =
            List.of("profile", "long-term-trades", "recent-behaviour", "portfolio", "market", "candidates");

    /** An investor and two others. The first and last records only fix the calendar. */
    private static MemorySources logs(long seed) {
        MemorySources sources = Samples.market(seed);
        Random random = new Random(seed);
        Samples.add(sources, "a", "2025-08-01 view S10\n2025-11-03 view S10");
        sources.log("a").addAll(Samples.random(random, 150, 25));
        sources.log("b").addAll(Samples.random(random, 40, 40));
        sources.log("c").addAll(Samples.random(random, 40, 40));
        return sources;
    }

    @Property(seed = "1", tries = 8)
    void nothingAfterTheCutoffReachesThePromptTheProfileOrThePool(@ForAll long seed) {
        MemorySources sources = logs(seed);
        Item before = Posing.item(sources, ITEM);

        Random random = new Random(~seed);
        for (String investor : List.of("a", "b", "c", "newcomer")) {
            sources.log(investor).removeIf(record -> record.date().isAfter(CUTOFF));
            Samples.random(random, 300, 45).stream()
                    .filter(record -> record.date().isAfter(CUTOFF))
                    .forEach(sources.log(investor)::add);
        }
        // Prices may exist only on days when somebody trades, and only for what somebody will trade.
        for (int stock = 10; stock < 55; stock++) {
            sources.closes("S" + stock).tailMap(CUTOFF, false).clear();
            sources.closes("S" + stock).put(CUTOFF.plusDays(1 + random.nextInt(9)), 1 + random.nextDouble());
        }
        sources.closes("LATER").put(CUTOFF.minusDays(30), 5.0);
        Samples.add(sources, "a", "2025-10-13 buy LATER 1 5");
        Samples.add(sources, "b", "2025-10-11 buy LATER 1 5");
        Item after = Posing.item(sources, ITEM);

        assertThat(after.gold()).isNotEqualTo(before.gold());
        assertThat(after.context()).isEqualTo(before.context());
        assertThat(Posing.prompt(after, "{}")).isEqualTo(Posing.prompt(before, "{}"));
        assertThat(Posing.gold(after, "{}").pool())
                .isEqualTo(Posing.gold(before, "{}").pool());
    }

    @Property(seed = "2", tries = 4)
    void aWithheldBlocksRecordsCanBeAnythingWithoutChangingThePrompt(@ForAll long seed) {
        Item original = Posing.item(logs(seed), ITEM);
        for (Withheld block : EnumSet.complementOf(EnumSet.of(Withheld.PROFILE))) {
            MemorySources sources = logs(seed);
            if (block == Withheld.MARKET) {
                MemorySources other = Samples.market(~seed);
                IntStream.range(10, 50)
                        .forEach(stock -> sources.closes("S" + stock).putAll(other.closes("S" + stock)));
            }
            sources.log("a").removeIf(record -> belongs(record, block));
            Samples.random(new Random(~seed), 400, 40).stream()
                    .filter(record -> belongs(record, block))
                    .forEach(sources.log("a")::add);
            Item changed = Posing.item(sources, ITEM);

            String options = "{withhold: " + block.word() + "}";
            assertThat(Posing.prompt(changed, "{}")).as(options).isNotEqualTo(Posing.prompt(original, "{}"));
            assertThat(Posing.prompt(changed, options))
                    .as(options)
                    .isEqualTo(Posing.prompt(original, options))
                    .contains("[withheld]");
            assertThat(Posing.gold(changed, options).pool())
                    .isEqualTo(Posing.gold(original, options).pool());
            assertThat(Posing.STAGE
                            .history(changed.context(), Posing.variant(options))
                            .query())
                    .isEqualTo(Posing.STAGE
                            .history(original.context(), Posing.variant(options))
                            .query());
        }
    }

    @ParameterizedTest
    @CsvSource({"recent-trades, 2025-10-08", "recent-behaviour, 2025-10-08", "long-term-trades, 2025-09-10"})
    void aStatedBalanceDoesNotGiveAWithheldTradeAway(String block, LocalDate day) {
        MemorySources sources = Samples.market(1);
        Samples.add(sources, "a", """
                2025-09-01 cash 1000
                2025-09-01 holding S11 3 20
                %s buy NEW 10 50
                %s holding NEW 10 50
                2025-10-10 holding NEW 10 50
                2025-10-10 cash 500
                2025-10-13 view S10""".formatted(day, day.plusDays(1)));
        Item item = Posing.item(sources, ITEM);

        String less = Posing.prompt(item, "{withhold: " + block + "}");

        assertThat(Samples.block(Posing.prompt(item, "{}"), "portfolio")).contains("NEW", "Cash: 500.00");
        assertThat(less).doesNotContain("NEW");
        assertThat(Samples.block(less, "portfolio")).contains("S11", "Cash: 1000.00");
    }

    @Test
    void aStatementWithoutACostKeepsThePricesThatAreKnown() {
        LocalDateTime time = CUTOFF.atTime(12, 0);
        Book book = Book.EMPTY.after(List.of(
                Activity.trade(time, Activity.Kind.BUY, "NEW", BigDecimal.ONE, BigDecimal.TEN),
                new Activity(time, Activity.Kind.HOLDING, "NEW", BigDecimal.TEN, null, null, null)));

        assertThat(book.positions()).containsEntry("NEW", new Book.Position(BigDecimal.TEN, 10.0, 10.0));
    }

    private static boolean belongs(Activity record, Withheld block) {
        Part part = Part.of(record);
        boolean earlier = Days.of(record).isBefore(LocalDate.of(2025, 10, 2));
        if (earlier && part == Part.APP_BEHAVIOUR) {
            return false;
        }
        return !record.date().isAfter(CUTOFF)
                && block.parts().contains(earlier && part == Part.RECENT_TRADES ? Part.LONG_TERM_TRADES : part);
    }

    @ParameterizedTest
    @EnumSource(Withheld.class)
    void theBlocksThatAreSaidToBeRecomputedAreThoseThatChange(Withheld block) {
        Set<String> changed = new HashSet<>();
        for (Item item : Builds.items("mila", "{trades: logs, prices: prices, personas: 1}", logs(3))) {
            String whole = Posing.prompt(item, "{}");
            String less = Posing.prompt(item, "{withhold: " + block.word() + "}");
            BLOCKS.stream()
                    .filter(name -> !Samples.block(less, name).contains("[withheld]")
                            && !Samples.block(less, name).equals(Samples.block(whole, name)))
                    .forEach(changed::add);
        }
        assertThat(changed)
                .containsExactlyInAnyOrderElementsOf(
                        BLOCKS.stream().filter(block.recomputed()::contains).toList());
    }

    @Test
    void theWeekIsOneSequenceWithNewsSummarisedInItsPlace() {
        MemorySources sources = Samples.market(1);
        Samples.add(sources, "a", """
                2025-10-01 buy S11 4 30
                2025-10-02 view S12
                2025-10-02 view S12
                2025-10-04 news S12 Profits doubled in the third quarter, well above what the market had been expecting. %s
                2025-10-06 buy S12 2 50.50
                2025-10-10 search S13 cheap?
                2025-10-11 view S14
                2025-10-13 sell S11 9 31""".formatted("More words ".repeat(40)));
        String prompt = Posing.prompt(Posing.item(sources, ITEM), "{}");

        assertThat(Samples.block(prompt, "recent-behaviour").lines().skip(1))
                .containsExactly(
                        "2025-10-02 viewed S12 x2",
                        "2025-10-04 read news on S12: \"Profits doubled in the third quarter, well above what the market had been expecting.\"",
                        "2025-10-06 bought 2 S12 at 50.5",
                        "2025-10-10 searched for S13: \"cheap?\"");
        assertThat(Samples.block(prompt, "long-term-trades"))
                .contains("2025-10-01 bought 4 S11 at 30")
                .doesNotContain("S12");
        assertThat(Samples.block(prompt, "portfolio")).contains("Cash: unknown");
        assertThat(Samples.block(prompt, "profile")).contains("goals: unknown", "long-term holding: unknown");
    }

    @Test
    void distractorsAreWhatOthersHaveTradedNearestInReturn() {
        MemorySources sources = new MemorySources();
        for (int stock = 10; stock < 40; stock++) {
            sources.closes("S" + stock)
                    .putAll(Map.of(LocalDate.of(2025, 9, 1), 100.0, LocalDate.of(2025, 10, 1), 100.0 + stock));
            Samples.add(sources, "b", (stock == 21 ? "2025-10-13" : "2025-09-01") + " buy S" + stock + " 1 100");
        }
        Samples.add(sources, "a", "2025-09-01 buy S20 1 100\n2025-10-13 buy S21 1 100");

        assertThat(Posing.gold(Posing.item(sources, ITEM), "{}").pool())
                .hasSize(11)
                .contains("S15", "S16", "S17", "S18", "S19", "S20", "S22", "S23", "S24", "S25")
                .doesNotContain("S21");
    }

    @Property(seed = "3", tries = 200)
    void theCalendarCountsWeekdays(
            @ForAll @IntRange(min = -40_000, max = 40_000) int epochDay, @ForAll @IntRange(max = 30) int days) {
        LocalDate date = LocalDate.ofEpochDay(epochDay);
        List<LocalDate> weekdays = date.datesUntil(date.plusDays(60))
                .filter(day -> day.getDayOfWeek().getValue() <= 5)
                .toList();

        assertThat(Days.of(date)).isEqualTo(weekdays.get(0));
        assertThat(Days.plus(Days.of(date), days)).isEqualTo(weekdays.get(days));
        assertThat(Days.between(weekdays.get(days), Days.of(date))).isEqualTo(-days);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {trades: logs, effect: 0.1} | don't go with trades
            {trades: logs, personas: 9} | has only 3 investors
            {trade: logs}               | did you mean 'trades'
            {days: 200}                 | give fewer days or longer prices
            {language: zh}              | English only
            {narrator: gpt}             | roles: {analyst: gpt}""")
    void aBadOptionIsRefusedWithItsCause(String generate, String cause) {
        assertThatThrownBy(() -> Builds.plan("mila", generate, logs(1)))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(cause);
    }

    @Test
    void aSimulatedStudyFollowsFromItsSeed() {
        List<Item> items = Builds.items("mila", "{seed: 1, personas: 3, days: 20}", Samples.market(1));

        assertThat(items)
                .hasSize(3 * 19)
                .isEqualTo(Builds.items("mila", "{seed: 1, personas: 3, days: 20}", Samples.market(1)))
                .isNotEqualTo(Builds.items("mila", "{seed: 2, personas: 3, days: 20}", Samples.market(1)));
    }
}
