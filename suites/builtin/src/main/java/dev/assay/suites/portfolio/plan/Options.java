package dev.assay.suites.portfolio.plan;

import dev.assay.calendars.Interval;
import dev.assay.calendars.Market;
import dev.assay.calendars.Slot;
import dev.assay.contracts.BadInput;
import dev.assay.suites.market.MarketOptions;
import dev.assay.suites.market.Setting;
import dev.assay.suites.portfolio.broker.Money;
import dev.assay.suites.wording.Language;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

record Options(
        @Nullable Long seed,
        @Nullable Language language,
        @Nullable String prices,
        @Nullable String news,
        @Nullable String actions,
        @Nullable Market market,
        @Nullable Interval interval,
        @Nullable List<String> symbols,
        @Nullable String benchmark,
        @Nullable LocalDate from,
        @Nullable LocalDate to,
        @Nullable Integer steps,
        @Nullable Integer lookback,
        @Nullable Integer windows,
        @Nullable BigDecimal capital,
        @Nullable BigDecimal slippage,
        @Nullable Long latency,
        @Nullable Boolean fractional)
        implements MarketOptions {
    private static final BigDecimal CAPITAL = BigDecimal.valueOf(10_000);
    private static final BigDecimal SLIPPAGE = new BigDecimal("0.0005");

    Options {
        BadInput.requireAtLeast("windows", windows, 1);
        requireWithin("capital", capital, "1", "100000000");
        requireWithin("slippage", slippage, "0", "0.1");
        requireWithin("latency", latency == null ? null : BigDecimal.valueOf(latency), "0", "31536000");
    }

    int windowsOrOne() {
        return Objects.requireNonNullElse(windows, 1);
    }

    Window window(Setting setting, List<Slot> slots, int barsADay) {
        return new Window(
                setting,
                slots,
                Money.cents(Objects.requireNonNullElse(capital, CAPITAL)),
                Objects.requireNonNullElse(slippage, SLIPPAGE),
                Objects.requireNonNullElse(latency, 0L),
                Boolean.TRUE.equals(fractional),
                barsADay * (setting.market() == Market.US ? 252 : 242),
                null);
    }

    private static void requireWithin(String field, @Nullable BigDecimal value, String least, String most) {
        if (value != null
                && (value.compareTo(new BigDecimal(least)) < 0 || value.compareTo(new BigDecimal(most)) > 0)) {
            throw new BadInput(field + " must be from " + least + " to " + most + ", not " + value);
        }
    }
}
