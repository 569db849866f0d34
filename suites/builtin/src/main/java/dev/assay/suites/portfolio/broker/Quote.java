package dev.assay.suites.portfolio.broker;

import dev.assay.calendars.Slot;
import dev.assay.contracts.market.Adjustment;
import dev.assay.suites.market.Candle;
import dev.assay.suites.market.Tape;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What one side of one symbol can trade at in one bar.
 *
 * @param quoted the bar's open, or its close where the data has no open
 * @param price with slippage
 * @param depth the most shares that the bar can fill; absent when that is not known
 */
record Quote(
        Instant time,
        BigDecimal quoted,
        BigDecimal price,
        @Nullable BigDecimal depth) {
    private static final BigDecimal SHARE_OF_VOLUME = new BigDecimal("0.25");

    /** Adjusted prices were rounded again, so one that was at its limit may lie a tick within it. */
    private static final BigDecimal TICK = new BigDecimal("0.01");

    /** Throws {@link Refused} when nothing can trade. */
    static Quote of(Order order, Slot slot, Tape tape, Terms terms) throws Refused {
        Candle bar = tape.candle(order.symbol(), slot).orElseThrow(() -> new Refused(Refusal.Reason.SUSPENDED));
        BigDecimal volume = terms.isIndex(order.symbol()) ? null : bar.volume();
        if (volume != null && volume.signum() == 0) {
            throw new Refused(Refusal.Reason.SUSPENDED);
        }
        BigDecimal quoted = Objects.requireNonNullElse(bar.open(), bar.close());
        BigDecimal adverse = order.side() == Order.Side.BUY ? BigDecimal.ONE : BigDecimal.ONE.negate();
        BigDecimal slipped = terms.costs() ? quoted.multiply(terms.slippage()) : BigDecimal.ZERO;
        Optional<BigDecimal> limit = tape.previousClose(order.symbol(), slot)
                .flatMap(close -> Board.of(order.symbol()).limit(order.side(), close, slot.date()));
        if (limit.isPresent()) {
            BigDecimal room = limit.get().subtract(quoted).multiply(adverse);
            if (room.compareTo(terms.setting().adjusted() == Adjustment.ALL ? TICK : BigDecimal.ZERO) <= 0) {
                throw new Refused(Refusal.Reason.PRICE_LIMIT);
            }
            slipped = slipped.min(room);
        }
        return new Quote(
                bar.open() == null ? slot.end() : slot.start(),
                quoted,
                quoted.add(slipped.multiply(adverse), Candle.DIGITS),
                volume == null ? null : volume.multiply(SHARE_OF_VOLUME));
    }

    BigDecimal sharesFor(BigDecimal amount) {
        return amount.divide(price, Position.SHARE_DECIMALS, RoundingMode.DOWN);
    }

    BigDecimal value(BigDecimal shares) {
        return Money.cents(shares.multiply(price));
    }

    BigDecimal slippage(BigDecimal shares) {
        return Money.cents(shares.multiply(price.subtract(quoted).abs()));
    }
}
