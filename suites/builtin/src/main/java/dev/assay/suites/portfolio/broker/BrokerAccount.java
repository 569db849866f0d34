package dev.assay.suites.portfolio.broker;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * An account with its whole history. Only its {@link Broker} changes the collections.
 *
 * @param applied the splits and dividends that have been dealt with
 */
public record BrokerAccount(
        BigDecimal cash,
        SortedMap<String, Position> positions,
        List<Order> pending,
        List<Trade> trades,
        List<Refusal> refusals,
        List<Entitlement> entitlements,
        SortedSet<String> applied) {
    public static BrokerAccount opened(BigDecimal capital) {
        return new BrokerAccount(
                capital,
                new TreeMap<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new TreeSet<>());
    }

    public BigDecimal equity() {
        return Money.cents(cash.add(Money.sum(positions.values(), Position::value)));
    }

    BrokerAccount plus(BigDecimal money) {
        return new BrokerAccount(cash.add(money), positions, pending, trades, refusals, entitlements, applied);
    }
}
