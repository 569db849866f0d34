package dev.assay.suites.convfinre.market;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.source.Bar;
import dev.assay.contracts.source.BarQuery;
import dev.assay.contracts.source.SourceReader;
import dev.assay.contracts.source.SourceRef;
import dev.assay.suites.market.Splits;
import java.time.LocalDate;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Some symbols' closes by date. Windows lie on the days that all of them have, so a gap never shifts one symbol. */
public final class Closes {
    private static final int SYMBOLS_IN_A_READ = 20;

    private final SortedMap<String, NavigableMap<LocalDate, Double>> bySymbol;
    private final NavigableSet<LocalDate> commonDays;

    private Closes(SortedMap<String, NavigableMap<LocalDate, Double>> bySymbol) {
        this.bySymbol = bySymbol;
        this.commonDays = daysOfAtLeast(bySymbol.size());
    }

    public static Closes read(
            SourceReader sources,
            SourceRef prices,
            List<String> symbols,
            @Nullable LocalDate from,
            @Nullable LocalDate to) {
        SortedMap<String, NavigableMap<LocalDate, Double>> bySymbol = new TreeMap<>();
        symbols.forEach(symbol -> bySymbol.put(symbol, new TreeMap<>()));
        for (int start = 0; start < symbols.size(); start += SYMBOLS_IN_A_READ) {
            List<String> some = symbols.subList(start, Math.min(symbols.size(), start + SYMBOLS_IN_A_READ));
            List<Bar> bars = sources.bars(prices, new BarQuery(some, from, to, null));
            for (Bar bar : bars) {
                if (bar.close().signum() <= 0) {
                    throw new BadInput(bar.symbol() + " closed at " + bar.close() + " on " + bar.date()
                            + ", but returns need closes above 0");
                }
                Objects.requireNonNull(bySymbol.get(bar.symbol()))
                        .put(bar.date(), bar.close().doubleValue());
            }
            Splits.requireAccountedFor(bars, sources.terms(prices).adjusted(), null);
        }
        return new Closes(bySymbol);
    }

    /** A to Z. */
    public List<String> symbols() {
        return List.copyOf(bySymbol.keySet());
    }

    public NavigableMap<LocalDate, Double> of(String symbol) {
        return Collections.unmodifiableNavigableMap(Objects.requireNonNull(bySymbol.get(symbol), symbol));
    }

    public Closes only(Collection<String> symbols) {
        SortedMap<String, NavigableMap<LocalDate, Double>> kept = new TreeMap<>(bySymbol);
        kept.keySet().retainAll(Set.copyOf(symbols));
        return new Closes(kept);
    }

    public List<LocalDate> commonDays() {
        return List.copyOf(commonDays);
    }

    /** The days of a decision's window, oldest first; too few where the prices begin. */
    public List<LocalDate> daysBefore(LocalDate decision) {
        return commonDays.headSet(decision, false).descendingSet().stream()
                .limit(Window.CLOSES)
                .sorted()
                .toList();
    }

    public Window window(LocalDate decision) {
        List<LocalDate> days = daysBefore(decision);
        List<Stock> stocks = bySymbol.entrySet().stream()
                .map(series -> new Stock(
                        series.getKey(),
                        days.stream().map(series.getValue()::get).toList()))
                .toList();
        return new Window(days.get(0), days.get(Window.CLOSES - 1), stocks);
    }

    /** How many days between these two some symbols have and others lack. */
    public int gaps(LocalDate from, LocalDate to) {
        return daysOfAtLeast(1).subSet(from, true, to, true).size()
                - commonDays.subSet(from, true, to, true).size();
    }

    NavigableSet<LocalDate> daysOfAtLeast(int symbols) {
        NavigableMap<LocalDate, Integer> counts = new TreeMap<>();
        bySymbol.values().forEach(series -> series.keySet().forEach(day -> counts.merge(day, 1, Integer::sum)));
        counts.values().removeIf(count -> count < symbols);
        return counts.navigableKeySet();
    }
}
