package dev.assay.suites.convfinre.market;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.Ids;
import dev.assay.contracts.source.Instrument;
import dev.assay.contracts.source.SourceReader;
import dev.assay.contracts.source.SourceRef;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The candidates of simulated investors.
 *
 * @param notes where the pick had to depart from the method
 * @param redraw other candidates by the same method, from a seed
 */
public record Universe(Closes closes, List<String> notes, LongFunction<List<String>> redraw) {
    private static final int LONGEST_MONTH = 31;

    /** For candidates that were not drawn. */
    public Universe(Closes closes, List<String> notes) {
        this(closes, notes, seed -> closes.symbols());
    }

    /**
     * Picks by beta and sector, from prices before the first decision.
     *
     * @param pool more stocks than {@code count}
     */
    public static Universe byBeta(
            SourceReader sources,
            SourceRef prices,
            List<Instrument> pool,
            @Nullable String benchmark,
            int count,
            int steps,
            long seed) {
        int needed = steps + Window.CLOSES;
        LocalDate end = pool.stream()
                .map(Instrument::last)
                .sorted(Comparator.reverseOrder())
                .toList()
                .get(count - 1);
        List<String> symbols = pool.stream().map(Instrument::symbol).toList();
        // Far enough back even for closes that are a month apart.
        LocalDate from = end.minusYears(Betas.YEARS).minusDays((long) needed * LONGEST_MONTH);
        Closes closes = Closes.read(
                sources,
                prices,
                Stream.concat(symbols.stream(), Stream.ofNullable(benchmark)).toList(),
                from,
                end);

        List<LocalDate> days = List.copyOf(closes.only(symbols).daysOfAtLeast(count));
        List<LocalDate> recent = days.subList(Math.max(0, days.size() - needed), days.size());
        Map<String, Long> missing =
                symbols.stream().collect(Collectors.toMap(symbol -> symbol, symbol -> missing(closes, symbol, recent)));
        List<String> complete = symbols.stream()
                .filter(symbol -> missing(closes, symbol, recent) == 0)
                .toList();
        if (complete.size() <= count || recent.size() <= Window.CLOSES) {
            List<String> fullest = symbols.stream()
                    .sorted(Comparator.comparing(missing::get))
                    .limit(count)
                    .toList();
            return new Universe(
                    closes.only(fullest),
                    List.of(
                            "Too few symbols have closes on all of the last days to pick by beta, so the candidates are the "
                                    + count + " with the most."));
        }

        LocalDate firstDecision = recent.get(Window.CLOSES);
        List<LocalDate> before = days.stream()
                .filter(day -> day.isBefore(firstDecision) && !day.isBefore(firstDecision.minusYears(Betas.YEARS)))
                .toList();
        Betas betas = Betas.of(closes, complete, benchmark, before, count);
        if (benchmark != null && betas.byTicker().isEmpty()) {
            throw new BadInput("benchmark " + benchmark + " gives no betas: it has too few closes before "
                    + firstDecision + ", or they never change");
        }
        Map<String, String> sectors = new HashMap<>();
        pool.stream()
                .filter(stock -> stock.sector() != null && complete.contains(stock.symbol()))
                .forEach(stock -> sectors.put(stock.symbol(), stock.sector()));
        LongFunction<Draw> draws =
                each -> Draw.best(complete, betas.byTicker(), sectors, count, new Random(Ids.seed(each, "universe")));
        Draw draw = draws.apply(seed);

        List<String> notes = new ArrayList<>();
        if (complete.size() < symbols.size()) {
            notes.add((symbols.size() - complete.size()) + " of " + symbols.size()
                    + " symbols could not be candidates: they lack closes on some of the last days.");
        }
        if (benchmark == null) {
            notes.add("Betas are against the equal-weight mean of the symbols, because no benchmark was named.");
        }
        if (!betas.monthly()) {
            notes.add("History is too short for monthly betas, so the candidates were picked by betas from at most "
                    + betas.returns() + " daily returns.");
        }
        if (!sectors.keySet().containsAll(draw.tickers())) {
            notes.add("Sectors are unknown for some or all of the candidates, so they may share one.");
        }
        notes.addAll(draw.notes());
        return new Universe(
                closes.only(draw.tickers()), notes, each -> draws.apply(each).tickers());
    }

    private static long missing(Closes closes, String symbol, List<LocalDate> days) {
        Map<LocalDate, Double> own = closes.of(symbol);
        return days.stream().filter(day -> !own.containsKey(day)).count();
    }
}
