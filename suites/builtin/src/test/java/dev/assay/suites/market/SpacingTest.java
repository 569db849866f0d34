package dev.assay.suites.market;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.assay.calendars.Interval;
import dev.assay.calendars.Market;
import dev.assay.calendars.Slot;
import dev.assay.calendars.Timetable;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.source.Bar;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpacingTest {
    @ParameterizedTest
    @ValueSource(strings = {"forecast", "portfolio"})
    void weeklyPricesAreRefusedAndALongSuspensionIsNot(String suite) {
        TestMarket market = new TestMarket(Market.US, Interval.DAILY, "2025-03-03", 60);
        for (int at = 0; at < 12; at++) {
            market.bar("WEEK", at * 5, "10", "10", 1000).bar("HALT", at < 6 ? at : at + 48, "10", "10", 1000);
        }

        assertThatThrownBy(() -> market.items(suite, "steps: 2"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("WEEK look weekly or monthly");
        assertThat(market.items(suite, "steps: 2, symbols: [HALT]")).isNotEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"forecast", "portfolio"})
    void hoursThatOverlapAreRefused(String suite) {
        TestMarket market = new TestMarket(Market.US, Interval.HOURLY, "2025-06-02", 4).series("AAA", "1 2 3 4");
        for (Slot slot : new Timetable(Market.US, Interval.HOURLY, true, List.of()).on(LocalDate.parse("2025-06-02"))) {
            market.bars.add(Bar.of("BBB", Interval.HOURLY, slot, null, null, null, BigDecimal.TEN, BigDecimal.TEN));
        }

        assertThatThrownBy(() -> market.items(suite, "steps: 2"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("AAA and BBB overlap on 2025-06-02");
        assertThat(market.items(suite, "steps: 2, symbols: [BBB]")).isNotEmpty();
    }
}
