package dev.assay.contracts.source;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** One symbol's last price of each day that has one. */
public final class DailyCloses {
    private static final int SYMBOLS_A_QUERY = 40;

    private final long[] days;
    private final double[] closes;

    private DailyCloses(List<Bar> bars) {
        SortedMap<LocalDate, BigDecimal> last = new TreeMap<>();
        bars.forEach(bar -> last.put(bar.date(), bar.close()));
        days = last.keySet().stream().mapToLong(LocalDate::toEpochDay).toArray();
        closes = last.values().stream().mapToDouble(BigDecimal::doubleValue).toArray();
    }

    /** Holds the bars of only a few symbols at a time. */
    public static Map<String, DailyCloses> read(SourceReader sources, SourceRef prices, List<String> symbols) {
        Map<String, DailyCloses> all = new HashMap<>();
        for (int from = 0; from < symbols.size(); from += SYMBOLS_A_QUERY) {
            List<String> some = symbols.subList(from, Math.min(symbols.size(), from + SYMBOLS_A_QUERY));
            sources.bars(prices, new BarQuery(some, null, null, null)).stream()
                    .collect(Collectors.groupingBy(Bar::symbol))
                    .forEach((symbol, bars) -> all.put(symbol, new DailyCloses(bars)));
        }
        return Map.copyOf(all);
    }

    /** Carried forward from that day or an earlier one, and never taken from a later one. */
    public OptionalDouble asOf(LocalDate day) {
        int found = Arrays.binarySearch(days, day.toEpochDay());
        int at = found >= 0 ? found : -found - 2;
        return at < 0 ? OptionalDouble.empty() : OptionalDouble.of(closes[at]);
    }
}
