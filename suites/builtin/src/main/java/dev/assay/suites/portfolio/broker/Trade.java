package dev.assay.suites.portfolio.broker;

import java.math.BigDecimal;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A filled order. Sums of money are in cents.
 *
 * @param price with slippage
 * @param value the price times the shares
 * @param fees with taxes
 * @param slippage what that cost, which is part of the value
 * @param profit for a sale: what it brought, less what its shares had cost first in, first out, after both sides' fees
 */
public record Trade(
        Instant time,
        String symbol,
        Order.Side side,
        BigDecimal shares,
        BigDecimal price,
        BigDecimal value,
        BigDecimal fees,
        BigDecimal slippage,
        @Nullable BigDecimal profit) {}
