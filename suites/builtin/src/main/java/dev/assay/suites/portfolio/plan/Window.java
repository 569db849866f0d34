package dev.assay.suites.portfolio.plan;

import dev.assay.calendars.Slot;
import dev.assay.suites.market.Setting;
import dev.assay.suites.market.Tape;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One item: an account's life. It holds the future, so it is the item's gold, and only the episode reads it.
 *
 * @param slots a decision follows the close of each but the last
 * @param latency the seconds from a close until its decision's orders are due, on past data
 * @param barsAYear what scales the Sharpe ratio
 * @param tape absent in a live run
 */
public record Window(
        Setting setting,
        List<Slot> slots,
        BigDecimal capital,
        BigDecimal slippage,
        long latency,
        boolean fractional,
        int barsAYear,
        @Nullable Tape tape) {
    public static final String SCORER = "portfolio";

    Window on(Setting listed, Tape prices) {
        return new Window(listed, slots, capital, slippage, latency, fractional, barsAYear, prices);
    }
}
