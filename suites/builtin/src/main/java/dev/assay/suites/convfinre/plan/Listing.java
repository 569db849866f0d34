package dev.assay.suites.convfinre.plan;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.source.Instrument;
import dev.assay.contracts.source.SourceKind;
import dev.assay.contracts.source.SourceReader;
import dev.assay.contracts.source.SourceRef;
import dev.assay.suites.convfinre.market.Closes;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What a source of prices offers.
 *
 * @param stocks those that may be candidates: the spec's universe, or else all but the benchmark
 */
record Listing(
        SourceRef prices,
        Set<String> symbols,
        List<Instrument> stocks,
        @Nullable String benchmark) {
    static Listing of(Options options, SourceReader sources) {
        SourceRef prices = options.prices() == null
                ? SourceRef.syntheticMarket(options.seedOrZero())
                : sources.latest(SourceKind.PRICES, options.prices()).ref();
        List<Instrument> all = sources.instruments(prices);
        Set<String> symbols = all.stream().map(Instrument::symbol).collect(Collectors.toSet());
        String benchmark = options.benchmark() != null
                ? options.benchmark()
                : all.stream()
                        .filter(Instrument::index)
                        .map(Instrument::symbol)
                        .findFirst()
                        .orElse(null);
        if (benchmark != null) {
            requireSymbol("benchmark", benchmark, symbols);
        }
        List<String> universe = options.universe();
        if (universe != null) {
            universe.forEach(ticker -> requireSymbol("universe", ticker, symbols));
        }
        List<Instrument> stocks = all.stream()
                .filter(each -> universe == null ? !each.symbol().equals(benchmark) : universe.contains(each.symbol()))
                .toList();
        if (stocks.size() < 2) {
            throw new BadInput("a ranking needs at least 2 stocks, but prices '" + prices.name() + "' has "
                    + stocks.size() + (benchmark == null ? "" : " besides the benchmark"));
        }
        return new Listing(prices, symbols, stocks, benchmark);
    }

    /** Takes every stock as a candidate. */
    Closes closes(SourceReader sources) {
        if (stocks.size() > Options.MAX_STOCKS) {
            throw new BadInput("prices '" + prices.name() + "' has " + stocks.size() + " stocks; list at most "
                    + Options.MAX_STOCKS + " under universe");
        }
        return Closes.read(
                sources, prices, stocks.stream().map(Instrument::symbol).toList(), null, null);
    }

    private static void requireSymbol(String option, String symbol, Set<String> symbols) {
        if (!symbols.contains(symbol)) {
            throw new BadInput("generate." + option + ": "
                    + BadInput.unknown("symbol", symbol, symbols).getMessage());
        }
    }
}
