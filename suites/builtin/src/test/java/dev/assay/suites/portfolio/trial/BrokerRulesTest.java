package dev.assay.suites.portfolio.trial;

import static dev.assay.suites.portfolio.trial.Trading.HOLD;
import static dev.assay.suites.portfolio.trial.Trading.orders;
import static dev.assay.suites.portfolio.trial.Trading.scripted;
import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.calendars.Interval;
import dev.assay.calendars.Market;
import dev.assay.contracts.market.Action;
import dev.assay.suites.market.TestMarket;
import dev.assay.suites.portfolio.broker.Refusal;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each rule of the paper broker, on figures worked out from its published rates. */
class BrokerRulesTest {
    private static final String FREE = "costs: false";
    private static final String RICH = "capital: 1000000, slippage: 0";

    private static TestMarket daily(String symbol, String firstDay, String prices) {
        return new TestMarket(Market.of(symbol), Interval.DAILY, firstDay, 300).series(symbol, prices);
    }

    @Test
    void ordersFillAtTheNextOpenWithSlippageAndFees() {
        Trading run = scripted(
                daily("AAA", "2024-06-03", "90 100/105 110/120"),
                "",
                "",
                orders("buy AAA 5000"),
                orders("sell AAA all"));

        // The sale pays $1, the SEC's 27.80 a million of $5,387.31, and FINRA's 0.000166 for each of 49 shares.
        assertThat(run.fills()).containsExactly("buy 49 @100.05 1", "sell 49 @109.945 1.16");
        assertThat(run.last().cash()).isEqualByComparingTo("10482.70");
        assertThat(run.course().trades().get(1).profit()).isEqualByComparingTo("482.70");
    }

    @ParameterizedTest
    @CsvSource({
        "AAA, 2021-01-04, 50, 53.87",
        "AAA, 2021-03-01, 50, 52.17",
        "AAA, 2025-06-02, 50, 51.66",
        "AAA, 2026-05-04, 50, 54.01",
        "AAA, 2026-11-02, 50, 52.06",
        "600000.SH, 2022-03-01, 82, 182",
        "600000.SH, 2023-03-01, 81, 181",
        "600000.SH, 2024-03-04, 81, 131",
        "510300.SH, 2024-03-04, 80, 80"
    })
    void feesFollowTheDateOfTheTrade(String symbol, String date, String buying, String selling) {
        Trading run = scripted(
                daily(symbol, date, "10 10 10"),
                RICH,
                "",
                orders("buy " + symbol + " 100000"),
                orders("sell " + symbol + " all"));

        assertThat(run.fills()).containsExactly("buy 10000 @10 " + buying, "sell 10000 @10 " + selling);
    }

    @ParameterizedTest
    @CsvSource({
        "AAA, 2599, 259",
        "600000.SH, 2599, 200",
        "600000.SH, 999, 0",
        "688001.SH, 2599, 259",
        "688001.SH, 1999, 0",
        "920001.BJ, 1019, 101",
        "000300.SH, 2599, 259.9"
    })
    void purchasesAreRoundedDownToLots(String symbol, String amount, String shares) {
        Trading run = scripted(daily(symbol, "2024-03-04", "10 10"), "", FREE, orders("buy " + symbol + " " + amount));

        assertThat(run.fills()).isEqualTo(shares.equals("0") ? List.of() : List.of("buy " + shares + " @10 0"));
        assertThat(run.refusals()).isEqualTo(shares.equals("0") ? List.of(Refusal.Reason.BELOW_LOT) : List.of());
    }

    @ParameterizedTest
    @CsvSource({
        "600000.SH, 2024-03-04, 11.06, false", "600000.SH, 2024-03-04, 11.05, true",
                "300001.SZ, 2020-08-03, 11.06, false", "300001.SZ, 2020-08-24, 11.06, true",
        "688001.SH, 2024-03-04, 12.06, false", "920001.BJ, 2024-03-04, 13.06, true",
                "920001.BJ, 2024-03-04, 13.07, false", "AAA, 2024-03-04, 20, true"
    })
    void nothingIsBoughtAtTheUpperLimit(String symbol, String date, String open, boolean fills) {
        Trading run = scripted(daily(symbol, date, "10.05 " + open), "", FREE, orders("buy " + symbol + " all"));

        assertThat(run.refusals()).isEqualTo(fills ? List.of() : List.of(Refusal.Reason.PRICE_LIMIT));
    }

    @Test
    void theLowerLimitStartsFromTheExRightsCloseAndStopsOnlySales() {
        TestMarket market =
                daily("600000.SH", "2024-03-04", "10 10 4.5 4.05").action("600000.SH", 2, Action.Type.SPLIT, "2.2");

        Trading run = scripted(
                market,
                "",
                FREE,
                orders("buy 600000 2000"),
                orders("sell 600000 900"),
                orders("sell 600000 all", "buy 600000 405"));

        assertThat(run.fills()).containsExactly("buy 200 @10 0", "sell 200 @4.5 0", "buy 100 @4.05 0");
        assertThat(run.refusals()).containsExactly(Refusal.Reason.PRICE_LIMIT);
    }

    @Test
    void chineseSharesCanBeSoldOnlyFromTheNextDay() {
        TestMarket market =
                new TestMarket(Market.CN, Interval.HOURLY, "2024-03-04", 5).series("600000.SH", "10 10 10 10 10.5");
        String sell = orders("sell 600000.SH all");

        Trading run = scripted(market, "", FREE, orders("buy 600000.SH 1000"), sell, HOLD, sell);

        assertThat(run.fills()).containsExactly("buy 100 @10 0", "sell 100 @10.5 0");
        assertThat(run.refusals()).containsExactly(Refusal.Reason.BOUGHT_TODAY);
        assertThat(run.prompts().get(2))
                .contains("1000 of it can't be sold", "600000.SH: it was bought on the same day");
        assertThat(run.prompts().get(3)).doesNotContain("of it can't be sold", "were refused");
    }

    @Test
    void impossibleOrdersAreRefusedAndCountedAndLargeOnesCutDown() {
        TestMarket market = daily("AAA", "2024-06-03", "10 - 10")
                .series("BBB", "100 100 100")
                .bar("CCC", 0, "1", "1", 9)
                .bar("CCC", 1, "1", "1", 40);

        Trading run = scripted(
                market,
                "",
                FREE,
                orders(
                        "buy AAA 100",
                        "sell BBB 100",
                        "buy ZZZ 100",
                        "short BBB 100",
                        "buy BBB -5",
                        "buy CCC 100",
                        "buy CCC 100",
                        "buy BBB 1e9",
                        "buy BBB 100"),
                orders("buy AAA all", "sell BBB 1e9"));

        assertThat(run.fills()).containsExactly("buy 10 @1 0", "buy 99 @100 0", "sell 99 @100 0", "buy 999 @10 0");
        assertThat(run.refusals())
                .containsExactly(
                        Refusal.Reason.UNKNOWN_SYMBOL,
                        Refusal.Reason.MALFORMED,
                        Refusal.Reason.MALFORMED,
                        Refusal.Reason.NO_POSITION,
                        Refusal.Reason.SUSPENDED,
                        Refusal.Reason.NO_VOLUME,
                        Refusal.Reason.NO_CASH);
        assertThat(run.score().values()).containsEntry("refused_orders", 7.0);
    }

    @Test
    void splitsAndDividendsGoToThoseWhoHeldTheDayBeforeAndChangeNoEquity() {
        TestMarket market = daily("AAA", "2024-06-03", "101 100 - 24 24")
                .series("BBB", "1 1 1 1 1")
                .action("AAA", 1, Action.Type.DIVIDEND, "1")
                .action("AAA", 2, Action.Type.SPLIT, "4")
                .action("AAA", 2, Action.Type.DIVIDEND, "1");

        Trading run = scripted(market, "", FREE, orders("buy AAA 1000"));

        assertThat(run.course().positions().get("AAA")).isEqualByComparingTo("40");
        assertThat(run.last().cash()).isEqualByComparingTo("9040");
        assertThat(run.course().equity())
                .allSatisfy(point -> assertThat(point.equity()).isEqualByComparingTo("10000"));
    }

    @ParameterizedTest
    @CsvSource({"5, 20", "40, 10", "270, 0"})
    void chinaTaxesDividendsByHowLongTheSharesWereHeld(int bars, double tax) {
        TestMarket market = daily("600000.SH", "2024-03-04", "10 ".repeat(bars) + "10")
                .action("600000.SH", 2, Action.Type.DIVIDEND, "0.1");
        String[] replies = Collections.nCopies(bars, HOLD).toArray(String[]::new);
        replies[0] = orders("buy 600000 10000");
        replies[bars - 1] = orders("sell 600000 all");

        assertThat(scripted(market, RICH, "", replies)
                        .course()
                        .trades()
                        .get(1)
                        .fees()
                        .doubleValue())
                .isEqualTo(13.1 + tax);
    }

    @Test
    void salesCloseTheOldestSharesFirst() {
        Trading run = scripted(
                daily("AAA", "2024-06-03", "10 10 20 15 15"),
                "",
                FREE,
                orders("buy AAA 100"),
                orders("buy AAA 200"),
                orders("sell AAA 180"),
                orders("sell AAA all"));

        assertThat(run.score().values()).containsEntry("profit_factor", 1.0);
        assertThat(run.course().trades().get(2).profit()).isEqualByComparingTo("40");
    }

    @Test
    void latencyMakesAnOrderMissAnOpen() {
        TestMarket market = new TestMarket(Market.US, Interval.HOURLY, "2024-06-03", 3).series("AAA", "10 20 50");

        Trading run = scripted(market, "latency: 1", FREE, orders("buy AAA 100"));

        assertThat(run.fills()).containsExactly("buy 2 @50 0");
        assertThat(run.prompts().get(1)).contains("not known yet:\n- buy AAA 100");
    }

    @Test
    void withoutOpensAnOrderFillsAtTheNextClose() {
        TestMarket market = new TestMarket(Market.US, Interval.DAILY, "2024-06-03", 2)
                .bar("AAA", 0, null, "10", 999)
                .bar("AAA", 1, null, "20", 999);

        assertThat(scripted(market, "", FREE, orders("buy AAA 100")).fills()).containsExactly("buy 5 @20 0");
    }
}
