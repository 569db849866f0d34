package dev.assay.suites.portfolio.broker;

import dev.assay.calendars.Market;
import dev.assay.calendars.Slot;
import dev.assay.contracts.market.Action;
import dev.assay.suites.market.Tape;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** A paper broker: long only, without leverage. An order that is too large is cut down; an impossible one is refused. */
public final class Broker {
    private final Terms terms;
    private BrokerAccount account;

    public Broker(Terms terms, BrokerAccount account) {
        this.terms = terms;
        this.account = account;
    }

    public BrokerAccount account() {
        return account;
    }

    public void place(Order order) {
        account.pending().add(order);
    }

    public void refuse(Refusal refusal) {
        account.refusals().add(refusal);
    }

    /** The shares that may be sold on a date. China's may not on the day of their purchase. */
    public BigDecimal sellable(Position position, LocalDate date) {
        return terms.setting().market() == Market.CN ? position.boughtBefore(date) : position.shares();
    }

    /** Takes the account through a bar: splits and dividends, the orders that are due at its open, and its close. */
    public void trade(Slot slot, Tape tape) {
        tape.actions().stream()
                .filter(action -> !action.exDate().isAfter(slot.date()))
                .forEach(action -> entitle(action, slot));
        List<Order> due = account.pending().stream()
                .filter(order -> !order.due().isAfter(slot.start()))
                .sorted(Comparator.comparing(Order::side))
                .toList();
        account.pending().removeAll(due);
        int firstTrade = account.trades().size();
        for (Order order : due) {
            try {
                Quote quote = Quote.of(order, slot, tape, terms);
                BigDecimal taken = Money.sum(
                        account.trades().subList(firstTrade, account.trades().size()),
                        trade -> trade.symbol().equals(order.symbol()) ? trade.shares() : BigDecimal.ZERO);
                if (order.side() == Order.Side.BUY) {
                    buy(order, quote, taken, slot.date());
                } else {
                    sell(order, quote, taken, slot.date());
                }
            } catch (Refused refused) {
                refuse(new Refusal(slot.start(), order.symbol(), refused.reason));
            }
        }
        account.positions()
                .replaceAll((symbol, position) -> tape.candle(symbol, slot)
                        .map(bar -> new Position(position.lots(), bar.close(), slot.date()))
                        .orElse(position));
    }

    private void entitle(Action action, Slot slot) {
        Position before = account.positions().get(action.symbol());
        if (!account.applied().add(action.symbol() + " " + action.exDate() + " " + action.type())
                || before == null
                || before.boughtBefore(action.exDate()).signum() == 0) {
            return;
        }
        Position after = before.after(action);
        BigDecimal cash = after.dividends().subtract(before.dividends());
        account.positions().put(action.symbol(), after);
        account.entitlements()
                .add(new Entitlement(
                        slot.start(),
                        action.symbol(),
                        action.type(),
                        after.shares().subtract(before.shares()),
                        cash));
        account = account.plus(cash);
    }

    private void buy(Order order, Quote quote, BigDecimal taken, LocalDate date) throws Refused {
        String symbol = order.symbol();
        BigDecimal shares = affordable(order, quote, date);
        if (order.amount() != null) {
            shares = shares.min(inLots(order, quote, quote.sharesFor(order.amount()), Refusal.Reason.BELOW_LOT));
        }
        shares = withinDepth(order, quote, shares, taken);
        BigDecimal value = quote.value(shares);
        BigDecimal fees = fees(order, quote, shares, date);
        Position held = account.positions().get(symbol);
        List<Position.Lot> lots = new ArrayList<>(held == null ? List.of() : held.lots());
        lots.add(new Position.Lot(date, shares, value.add(fees), BigDecimal.ZERO));
        account.positions().put(symbol, new Position(lots, quote.quoted(), date));
        account.trades()
                .add(new Trade(
                        quote.time(),
                        symbol,
                        order.side(),
                        shares,
                        quote.price(),
                        value,
                        fees,
                        quote.slippage(shares),
                        null));
        account = account.plus(value.add(fees).negate());
    }

    /** The most that the cash pays for with its fees. The cost rises with the shares, so halving finds it. */
    private BigDecimal affordable(Order order, Quote quote, LocalDate date) throws Refused {
        BigDecimal step = terms.step(order.symbol());
        BigInteger enough = BigInteger.ZERO;
        BigInteger tooMany = quote.sharesFor(account.cash())
                .divide(step, 0, RoundingMode.DOWN)
                .toBigInteger()
                .add(BigInteger.ONE);
        while (tooMany.subtract(enough).compareTo(BigInteger.ONE) > 0) {
            BigInteger middle = enough.add(tooMany).shiftRight(1);
            BigDecimal shares = step.multiply(new BigDecimal(middle));
            if (quote.value(shares).add(fees(order, quote, shares, date)).compareTo(account.cash()) <= 0) {
                enough = middle;
            } else {
                tooMany = middle;
            }
        }
        return inLots(order, quote, step.multiply(new BigDecimal(enough)), Refusal.Reason.NO_CASH);
    }

    private void sell(Order order, Quote quote, BigDecimal taken, LocalDate date) throws Refused {
        Position position = account.positions().get(order.symbol());
        if (position == null) {
            throw new Refused(Refusal.Reason.NO_POSITION);
        }
        BigDecimal free = sellable(position, date);
        if (free.signum() == 0) {
            throw new Refused(Refusal.Reason.BOUGHT_TODAY);
        }
        // One who names a position's value as last shown means all of it, whatever the price has done since.
        BigDecimal amount = order.amount();
        boolean all = amount == null
                || amount.compareTo(Money.cents(free.multiply(position.mark().min(quote.price())))) >= 0;
        BigDecimal shares = withinDepth(
                order,
                quote,
                all
                        ? free
                        : inLots(
                                order,
                                quote,
                                quote.sharesFor(Objects.requireNonNull(amount)),
                                Refusal.Reason.BELOW_LOT),
                taken);
        Position.Sale sale = position.sell(shares);
        BigDecimal tax = terms.costs()
                ? Money.sum(sale.sold(), lot -> Fees.dividendTax(Board.of(order.symbol()), lot, date))
                : BigDecimal.ZERO;
        BigDecimal fees = fees(order, quote, shares, date);
        BigDecimal proceeds = quote.value(shares).subtract(fees).subtract(tax);
        if (account.cash().add(proceeds).signum() < 0) {
            throw new Refused(Refusal.Reason.NO_CASH);
        }
        account.positions()
                .compute(
                        order.symbol(),
                        (symbol, old) -> sale.kept().isEmpty()
                                ? null
                                : new Position(sale.kept(), position.mark(), position.marked()));
        // A profit leaves out dividends, and so their tax.
        BigDecimal profit = quote.value(shares).subtract(fees).subtract(Money.sum(sale.sold(), Position.Lot::cost));
        account.trades()
                .add(new Trade(
                        quote.time(),
                        order.symbol(),
                        order.side(),
                        shares,
                        quote.price(),
                        quote.value(shares),
                        fees.add(tax),
                        quote.slippage(shares),
                        profit));
        account = account.plus(proceeds);
    }

    private BigDecimal withinDepth(Order order, Quote quote, BigDecimal shares, BigDecimal taken) throws Refused {
        BigDecimal depth = quote.depth();
        return depth == null || shares.add(taken).compareTo(depth) <= 0
                ? shares
                : inLots(order, quote, depth.subtract(taken), Refusal.Reason.NO_VOLUME);
    }

    private BigDecimal inLots(Order order, Quote quote, BigDecimal shares, Refusal.Reason ifNone) throws Refused {
        BigDecimal whole = terms.inLots(order.symbol(), shares);
        if (quote.value(whole).signum() <= 0) {
            throw new Refused(ifNone);
        }
        return whole;
    }

    private BigDecimal fees(Order order, Quote quote, BigDecimal shares, LocalDate date) {
        return terms.costs()
                ? Fees.of(Board.of(order.symbol()), order.side(), shares, quote.value(shares), date)
                : BigDecimal.ZERO;
    }
}
