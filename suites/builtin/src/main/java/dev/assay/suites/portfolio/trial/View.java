package dev.assay.suites.portfolio.trial;

import com.fasterxml.jackson.databind.node.POJONode;
import dev.assay.suites.market.Chart;
import dev.assay.suites.market.Headline;
import dev.assay.suites.market.Setting;
import dev.assay.suites.portfolio.broker.Order;
import dev.assay.suites.portfolio.broker.Refusal;
import dev.assay.suites.stage.Context;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that a subject knows at one decision. In a masked variant it holds no real name or date, and its charts are
 * rescaled. Amounts are real, so lots and positions still hint at the real prices.
 *
 * @param setting with the names that are shown
 * @param delayed whether orders may miss the next open
 * @param refusals those since the last decision
 */
record View(
        Setting setting,
        boolean masked,
        int number,
        int decisions,
        String time,
        BigDecimal capital,
        BigDecimal cash,
        BigDecimal equity,
        boolean costs,
        BigDecimal slippage,
        boolean fractional,
        boolean delayed,
        List<Stock> stocks,
        List<Deal> pending,
        List<Deal> trades,
        List<Turned> refusals,
        List<Headline> headlines) {
    private static final String BLOCK = "view";

    /**
     * A symbol that can be traded.
     *
     * @param smallestOrder what one lot costs, rounded up to one digit so that it gives a masked price only roughly
     * @param locked the part of {@code value} that can't be sold in the next bar
     * @param gain the value over its cost, less 1
     */
    record Stock(Chart chart, BigDecimal smallestOrder, BigDecimal value, BigDecimal locked, double gain) {
        String symbol() {
            return chart.symbol();
        }

        boolean isHeld() {
            return value.signum() > 0;
        }
    }

    /** A trade, or an order that waits and has no time. No amount means all. */
    record Deal(
            @Nullable String time,
            String symbol,
            Order.Side side,
            @Nullable BigDecimal amount) {}

    record Turned(String symbol, Refusal.Reason reason) {}

    static View in(Context context) {
        return context.one(BLOCK, View.class);
    }

    /** It is never stored, so it need not be turned into a tree and back at every decision. */
    Context context() {
        return Context.EMPTY.with(new Context.Block(BLOCK, new POJONode(this)));
    }
}
