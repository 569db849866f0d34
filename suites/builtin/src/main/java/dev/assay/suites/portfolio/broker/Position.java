package dev.assay.suites.portfolio.broker;

import dev.assay.contracts.market.Action;
import dev.assay.suites.market.Tape;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;

/**
 * The shares of one symbol.
 *
 * @param lots oldest first; there is at least one
 * @param mark the last price, from the date {@code marked}
 */
public record Position(List<Lot> lots, BigDecimal mark, LocalDate marked) {
    /** Shares are counted to a millionth. */
    static final int SHARE_DECIMALS = 6;

    /**
     * What is left of one purchase.
     *
     * @param cost with its fees
     * @param dividends what it has been paid
     */
    public record Lot(LocalDate bought, BigDecimal shares, BigDecimal cost, BigDecimal dividends) {
        private Lot part(BigDecimal some) {
            return new Lot(
                    bought,
                    some,
                    cost.multiply(some).divide(shares, 2, RoundingMode.HALF_UP),
                    dividends.multiply(some).divide(shares, 2, RoundingMode.HALF_UP));
        }

        private Lot minus(Lot part) {
            return new Lot(
                    bought, shares.subtract(part.shares), cost.subtract(part.cost), dividends.subtract(part.dividends));
        }

        private Lot after(Action action) {
            if (!bought.isBefore(action.exDate())) {
                return this;
            }
            BigDecimal product = shares.multiply(action.value());
            return action.type() == Action.Type.SPLIT
                    ? new Lot(bought, product.setScale(SHARE_DECIMALS, RoundingMode.HALF_UP), cost, dividends)
                    : new Lot(bought, shares, cost, dividends.add(Money.cents(product)));
        }
    }

    record Sale(List<Lot> sold, List<Lot> kept) {}

    public BigDecimal shares() {
        return Money.sum(lots, Lot::shares);
    }

    public BigDecimal value() {
        return Money.cents(shares().multiply(mark));
    }

    public BigDecimal cost() {
        return Money.sum(lots, Lot::cost);
    }

    BigDecimal dividends() {
        return Money.sum(lots, Lot::dividends);
    }

    BigDecimal boughtBefore(LocalDate date) {
        return Money.sum(lots, lot -> lot.bought().isBefore(date) ? lot.shares() : BigDecimal.ZERO);
    }

    /** It goes by each lot's date, so an action that a feed reports late still reaches the right shares. */
    Position after(Action action) {
        return new Position(
                lots.stream().map(lot -> lot.after(action)).toList(),
                marked.isBefore(action.exDate()) ? Tape.exRights(mark, action) : mark,
                marked);
    }

    /** First in, first out. */
    Sale sell(BigDecimal shares) {
        Sale sale = new Sale(new ArrayList<>(), new ArrayList<>());
        BigDecimal left = shares;
        for (Lot lot : lots) {
            if (left.compareTo(lot.shares()) >= 0) {
                sale.sold().add(lot);
            } else {
                Lot part = lot.part(left);
                sale.sold().add(part);
                sale.kept().add(lot.minus(part));
            }
            left = left.subtract(lot.shares()).max(BigDecimal.ZERO);
        }
        return sale;
    }
}
