package dev.assay.market.queries;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.Page;
import dev.assay.contracts.source.Bar;
import dev.assay.contracts.source.BarQuery;
import dev.assay.platform.source.QueryParameters;
import dev.assay.platform.tables.Symbols;
import java.time.Instant;
import java.time.LocalDate;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** One page of a query for bars, which come in order of symbol and then start. */
public record BarRequest(BarQuery query, Position after, int limit) {
    public static final int LARGEST_PAGE = 10_000;

    /** The query of a URL. */
    public record Url(
            @RestQuery List<String> symbol,
            @RestQuery @Nullable String from,
            @RestQuery @Nullable String to,
            @RestQuery @Nullable String asOf,
            @RestQuery @Nullable String after,
            @RestQuery @Nullable String limit) {
        public BarRequest read() {
            return new BarRequest(
                    new BarQuery(
                            symbol.stream().map(Symbols::normal).toList(),
                            Parameters.date("from", from),
                            Parameters.date("to", to),
                            Parameters.time("asOf", asOf)),
                    Position.parse(after),
                    QueryParameters.limit(limit, LARGEST_PAGE));
        }
    }

    /** The same request, put to a feed that has only these symbols and has come only so far. */
    public BarRequest within(List<String> symbols, Instant present) {
        Instant asOf = query.asOf() == null || query.asOf().isAfter(present) ? present : query.asOf();
        return new BarRequest(new BarQuery(symbolsAmong(symbols), query.from(), query.to(), asOf), after, limit);
    }

    /** Those that this page or a later one may hold. An empty answer for a misspelt one would look like a holiday. */
    public List<String> symbolsAmong(List<String> known) {
        Set<String> asked = new LinkedHashSet<>(query.symbols());
        Set<String> valid = Set.copyOf(known);
        for (String symbol : asked) {
            if (!valid.contains(symbol)) {
                throw BadInput.unknown("symbol", symbol, known);
            }
        }
        return known.stream()
                .filter(symbol -> (asked.isEmpty() || asked.contains(symbol)) && symbol.compareTo(after.key()) >= 0)
                .toList();
    }

    /** For a bar of one of {@link #symbolsAmong}. */
    public boolean includes(Bar bar) {
        return (!bar.symbol().equals(after.key()) || bar.start().getEpochSecond() > after.time())
                && covers(bar.date())
                && (query.asOf() == null || !bar.knownAt().isAfter(query.asOf()));
    }

    public boolean covers(LocalDate day) {
        return (query.from() == null || !day.isBefore(query.from()))
                && (query.to() == null || !day.isAfter(query.to()));
    }

    public Page<Bar> page(List<Bar> bars) {
        return Position.page(
                bars, limit, bar -> new Position(bar.symbol(), bar.start().getEpochSecond()));
    }
}
