package dev.assay.suites.portfolio.broker;

import dev.assay.suites.market.Setting;
import java.math.BigDecimal;
import java.math.RoundingMode;

/**
 * The terms on which an account trades.
 *
 * @param costs whether fees, taxes and slippage are charged
 * @param slippage a share of the price, always against the trader
 * @param fractional whether lots are waived for every symbol, as they are for the benchmark
 */
public record Terms(Setting setting, boolean costs, BigDecimal slippage, boolean fractional) {
    private static final BigDecimal MILLIONTH = BigDecimal.ONE.movePointLeft(Position.SHARE_DECIMALS);

    /** The fewest shares that an order may be for. */
    public BigDecimal least(String symbol) {
        return isDivisible(symbol) ? MILLIONTH : Board.of(symbol).least;
    }

    BigDecimal step(String symbol) {
        return isDivisible(symbol) ? MILLIONTH : Board.of(symbol).step;
    }

    /** The most shares, up to these, that an order may be for; 0 if none. */
    BigDecimal inLots(String symbol, BigDecimal shares) {
        BigDecimal whole = shares.divide(step(symbol), 0, RoundingMode.DOWN).multiply(step(symbol));
        return whole.compareTo(least(symbol)) < 0 ? BigDecimal.ZERO : whole;
    }

    /** An index has no volume of its own to run out of. */
    boolean isIndex(String symbol) {
        return symbol.equals(setting.benchmark()) || Board.of(symbol) == Board.INDEX;
    }

    private boolean isDivisible(String symbol) {
        return fractional || isIndex(symbol);
    }
}
