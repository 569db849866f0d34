package dev.assay.suites;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.assay.calendars.Interval;
import dev.assay.calendars.Market;
import dev.assay.contracts.BadInput;
import dev.assay.suites.convfinre.Markets;
import dev.assay.suites.market.TestMarket;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The limits on each suite's page, at their edges and just past them. */
class StatedLimitsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            portfolio | 11  | 1030 | steps: %d                             | 1000  | may have 1000 steps
            portfolio | 11  | 1100 | lookback: 250, steps: %d              | 840   | may have 840 steps
            portfolio | 100 | 130  | steps: %d                             | 100   | may have 100 steps
            portfolio | 2   | 70   | capital: %d                           | 100000000 | capital must be
            forecast  | 2   | 300  | lookback: %d                          | 250   | from 1 to 250
            convfinre | 2   | 2510 | personas: 1, steps: %d                | 2500  | from 1 to 2500
            """)
    void theEdgeIsPlannedAndOneMoreIsRefused(
            String suite, int stocks, int days, String options, int edge, String refusal) {
        MemorySources sources = Markets.walks(stocks, days, 1);
        String generate = "{prices: p, " + options + "}";

        assertThat(Builds.plan(suite, generate.formatted(edge), sources).parts())
                .isNotEmpty();
        assertThatThrownBy(() -> Builds.plan(suite, generate.formatted(edge + 1), sources))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(refusal);
    }

    @Test
    void sizesThatWouldFillTheMemoryAreRefused() {
        assertThatThrownBy(() -> Builds.plan(
                        "convfinre", "{prices: p, stocks: 500, personas: 20001}", Markets.walks(500, 40, 1)))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("may be 20000 investors");
        assertThatThrownBy(() ->
                        Builds.plan("convfinre", "{prices: p, stocks: 500, steps: 501}", Markets.walks(500, 510, 1)))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("may have 500 steps");
    }

    @Test
    void theLongestWindowIsBuiltWithAllTheNewsThatItsPromptsShow() {
        TestMarket market = new TestMarket(Market.US, Interval.DAILY, "2020-01-02", 1001);
        for (int at = 0; at < market.slots.size(); at++) {
            market.bar("AAA", at, "123.45678901234567", "123.45678901234567", 1_000_000);
            Instant open = market.slots.get(at).start();
            market.news("闻".repeat(300), open);
        }

        assertThat(market.items("portfolio", "steps: 1000"))
                .singleElement()
                .satisfies(window -> assertThat(window.gold().path("slots")).hasSize(1001));
    }
}
