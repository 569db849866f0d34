package dev.assay.suites.mila.evidence;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Trades summed up, in a size that does not grow with their number. It follows from trades alone.
 *
 * @param open the positions that these trades opened and have not closed
 * @param latest the last few, oldest first
 */
public record TradeHistory(
        @Nullable LocalDate first,
        int activeDays,
        Total buys,
        Total sells,
        SortedMap<String, OfAsset> assets,
        SortedMap<String, Opened> open,
        RoundTrips roundTrips,
        List<Trade> latest) {
    public static final TradeHistory EMPTY = new TradeHistory(
            null,
            0,
            Total.NONE,
            Total.NONE,
            Collections.emptySortedMap(),
            Collections.emptySortedMap(),
            new RoundTrips(0, 0, 0, 0),
            List.of());

    private static final int LATEST = 15;

    public record Total(int trades, double amount) {
        static final Total NONE = new Total(0, 0);

        Total plus(Trade trade) {
            return new Total(trades + 1, amount + trade.amount());
        }
    }

    public record OfAsset(int trades, double amount, LocalDate last) {}

    /** {@code paid} is what its purchases cost, less what its sales brought. */
    public record Opened(LocalDate since, BigDecimal quantity, double paid) {}

    /** Positions that were opened and closed again. {@code days} sums the trading days for which they were held. */
    public record RoundTrips(int count, int sameDay, int gaining, int days) {
        RoundTrips plus(int held, double gain) {
            return new RoundTrips(count + 1, sameDay + (held == 0 ? 1 : 0), gaining + (gain > 0 ? 1 : 0), days + held);
        }
    }

    public int trades() {
        return buys.trades() + sells.trades();
    }

    public double amount() {
        return buys.amount() + sells.amount();
    }

    public TradeHistory after(List<Trade> trades) {
        if (trades.isEmpty()) {
            return this;
        }
        SortedMap<String, OfAsset> byAsset = new TreeMap<>(assets);
        SortedMap<String, Opened> opened = new TreeMap<>(open);
        List<Trade> all = new ArrayList<>(latest);
        int days = activeDays;
        Total bought = buys;
        Total sold = sells;
        RoundTrips trips = roundTrips;
        for (Trade trade : trades) {
            days += !all.isEmpty() && all.get(all.size() - 1).day().equals(trade.day()) ? 0 : 1;
            all.add(trade);
            bought = trade.buy() ? bought.plus(trade) : bought;
            sold = trade.buy() ? sold : sold.plus(trade);
            byAsset.merge(
                    trade.asset(),
                    new OfAsset(1, trade.amount(), trade.day()),
                    (before, one) -> new OfAsset(before.trades() + 1, before.amount() + one.amount(), one.last()));
            trips = follow(trade, opened, trips);
        }
        return new TradeHistory(
                first == null ? trades.get(0).day() : first,
                days,
                bought,
                sold,
                byAsset,
                opened,
                trips,
                List.copyOf(all.subList(Math.max(0, all.size() - LATEST), all.size())));
    }

    /** Moves the trade's position, and gives the round trips with the one that it ends, if it does. */
    private static RoundTrips follow(Trade trade, Map<String, Opened> opened, RoundTrips trips) {
        Opened before = opened.getOrDefault(trade.asset(), new Opened(trade.day(), BigDecimal.ZERO, 0));
        BigDecimal change = trade.buy()
                ? trade.quantity()
                : trade.quantity().min(before.quantity()).negate();
        Opened now = new Opened(
                before.since(),
                before.quantity().add(change),
                before.paid() + change.multiply(trade.price()).doubleValue());
        if (now.quantity().signum() > 0) {
            opened.put(trade.asset(), now);
            return trips;
        }
        return opened.remove(trade.asset()) == null
                ? trips
                : trips.plus(Days.between(now.since(), trade.day()), -now.paid());
    }
}
