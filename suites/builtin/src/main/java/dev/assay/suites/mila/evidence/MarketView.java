package dev.assay.suites.mila.evidence;

import dev.assay.contracts.source.DailyCloses;
import java.time.LocalDate;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import org.hipparchus.stat.descriptive.rank.Median;
import org.jspecify.annotations.Nullable;

/**
 * The market at a cutoff.
 *
 * @param others the assets that may be distractors
 */
public record MarketView(@Nullable Overview overview, Map<String, Quote> quotes, List<String> others) {

    /** The median returns of the assets that have all three, and how many of those rose over 20 days. */
    public record Overview(int assets, int risen, double day, double week, double month) {}

    /** The overview covers the others alone, so that it says nothing of the investor. */
    public static MarketView at(
            LocalDate cutoff, Map<String, DailyCloses> closes, List<String> others, Set<String> attended) {
        Map<String, Quote> quotes = new HashMap<>();
        for (Collection<String> assets : List.of(others, attended)) {
            for (String asset : assets) {
                DailyCloses series = closes.get(asset);
                if (series != null && !quotes.containsKey(asset)) {
                    Quote.at(series, cutoff).ifPresent(quote -> quotes.put(asset, quote));
                }
            }
        }
        List<Quote> whole = others.stream()
                .map(quotes::get)
                .filter(quote -> quote != null && quote.month() != null)
                .toList();
        Overview overview = whole.isEmpty()
                ? null
                : new Overview(
                        whole.size(),
                        (int) whole.stream()
                                .filter(quote -> Objects.requireNonNull(quote.month()) > 0)
                                .count(),
                        median(whole, Quote::day),
                        median(whole, Quote::week),
                        median(whole, Quote::month));
        return new MarketView(overview, quotes, others);
    }

    public MarketView only(Set<String> assets) {
        Map<String, Quote> kept = new TreeMap<>(quotes);
        kept.keySet().retainAll(assets);
        return new MarketView(
                overview, kept, others.stream().filter(assets::contains).toList());
    }

    private static double median(List<Quote> quotes, Function<Quote, @Nullable Double> change) {
        return new Median()
                .evaluate(quotes.stream()
                        .mapToDouble(quote -> Objects.requireNonNull(change.apply(quote)))
                        .toArray());
    }
}
