package dev.assay.suites.market;

import dev.assay.calendars.Slot;
import dev.assay.contracts.market.Action;
import dev.assay.contracts.market.News;
import dev.assay.contracts.source.Bar;
import dev.assay.suites.stage.LiveFeed;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A stretch of a market, the future included. Subjects get only the charts and headlines that it gives as of a time.
 *
 * @param slots in order, each that some symbol has a bar in
 * @param candles by symbol, and then by the slot's place
 * @param actions the splits and dividends that the prices don't include
 * @param headlines in the order in which they became known
 */
public record Tape(
        List<Slot> slots,
        Map<String, NavigableMap<Integer, Candle>> candles,
        List<Action> actions,
        List<Headline> headlines) {
    private static final Duration NEWS_AGE = Duration.ofDays(7);
    private static final int MOST_HEADLINES = 12;

    public static Tape of(List<Bar> bars, List<Action> actions, List<News> news) {
        List<Slot> slots = slotsOf(bars);
        Map<Instant, Integer> places = new HashMap<>();
        slots.forEach(slot -> places.put(slot.start(), places.size()));
        Map<String, NavigableMap<Integer, Candle>> candles = new TreeMap<>();
        bars.forEach(bar -> candles.computeIfAbsent(bar.symbol(), unused -> new TreeMap<>())
                .put(places.get(bar.start()), Candle.of(bar)));
        return new Tape(
                slots,
                candles,
                actions.stream()
                        .filter(action -> candles.containsKey(action.symbol())
                                && action.exDate().isAfter(slots.get(0).date()))
                        .toList(),
                news.stream().map(Headline::of).toList());
    }

    /** What a feed has now, from far enough before a slot for its charts. */
    public static Tape of(LiveFeed feed, Setting setting, List<String> symbols, Slot from) {
        return of(
                feed.bars(symbols, setting.historyFrom(from.date())),
                feed.actions(),
                feed.news(symbols, newsSince(feed.now())));
    }

    static List<Slot> slotsOf(List<Bar> bars) {
        SortedMap<Instant, Slot> slots = new TreeMap<>();
        bars.forEach(bar -> slots.putIfAbsent(bar.start(), new Slot(bar.date(), bar.start(), bar.end())));
        return List.copyOf(slots.values());
    }

    static Instant newsSince(Instant time) {
        return time.minus(NEWS_AGE);
    }

    /** The place of the last slot that starts no later than this one; -1 if there is none. */
    public int place(Slot slot) {
        int found = Collections.binarySearch(slots, slot, Comparator.comparing(Slot::start));
        return found >= 0 ? found : -found - 2;
    }

    public Optional<Candle> candle(String symbol, Slot slot) {
        int place = place(slot);
        return place >= 0 && slots.get(place).start().equals(slot.start())
                ? Optional.ofNullable(series(symbol).get(place))
                : Optional.empty();
    }

    public boolean hasBarsAfter(Slot slot) {
        return place(slot) < slots.size() - 1;
    }

    /** A symbol's last bars up to a slot, on that slot's basis: the splits since each are allowed for, and no later one. */
    public Optional<Chart> chart(String symbol, Slot upTo, Setting setting) {
        List<Chart.Row> rows = new ArrayList<>();
        int last = place(upTo);
        for (Map.Entry<Integer, Candle> bar :
                series(symbol).headMap(last, true).descendingMap().entrySet()) {
            if (rows.size() == setting.history()) {
                break;
            }
            Slot slot = slots.get(bar.getKey());
            BigDecimal shares = splitFactor(symbol, slot.date(), upTo.date());
            rows.add(0, new Chart.Row(setting.label(slot), bar.getValue().afterSplit(shares)));
        }
        return rows.isEmpty() ? Optional.empty() : Optional.of(new Chart(symbol, rows));
    }

    /** The shares that one share held on the first date has become on the second. */
    public BigDecimal splitFactor(String symbol, LocalDate from, LocalDate to) {
        return actionsOf(symbol, from, to)
                .filter(action -> action.type() == Action.Type.SPLIT)
                .map(Action::value)
                .reduce(BigDecimal.ONE, BigDecimal::multiply);
    }

    /** The last close before a date, less the splits and dividends up to that date: what price limits start from. */
    public Optional<BigDecimal> previousClose(String symbol, Slot slot) {
        return series(symbol).headMap(place(slot), true).descendingMap().entrySet().stream()
                .filter(bar -> slots.get(bar.getKey()).date().isBefore(slot.date()))
                .findFirst()
                .map(bar -> {
                    BigDecimal close = bar.getValue().close();
                    for (Action action : actionsOf(
                                    symbol, slots.get(bar.getKey()).date(), slot.date())
                            .toList()) {
                        close = exRights(close, action);
                    }
                    return close;
                });
    }

    public static BigDecimal exRights(BigDecimal price, Action action) {
        return action.type() == Action.Type.SPLIT
                ? price.divide(action.value(), Candle.DIGITS)
                : price.subtract(action.value()).max(BigDecimal.ZERO);
    }

    /** The latest of the week before a time, oldest first. */
    public List<Headline> headlinesAt(Instant time) {
        Instant since = newsSince(time);
        List<Headline> known = headlines.stream()
                .filter(each -> !each.knownAt().isAfter(time) && !each.knownAt().isBefore(since))
                .toList();
        return known.subList(Math.max(0, known.size() - MOST_HEADLINES), known.size());
    }

    /** Without the news that no decision at the close of one of these slots would show. */
    public Tape keepingNewsFor(List<Slot> decisions) {
        Set<Headline> shown = decisions.stream()
                .flatMap(slot -> headlinesAt(slot.end()).stream())
                .collect(Collectors.toSet());
        return new Tape(
                slots,
                candles,
                actions,
                headlines.stream().filter(shown::contains).toList());
    }

    private Stream<Action> actionsOf(String symbol, LocalDate after, LocalDate upTo) {
        return actions.stream()
                .filter(action -> action.symbol().equals(symbol)
                        && action.exDate().isAfter(after)
                        && !action.exDate().isAfter(upTo));
    }

    private NavigableMap<Integer, Candle> series(String symbol) {
        return candles.getOrDefault(symbol, Collections.emptyNavigableMap());
    }
}
