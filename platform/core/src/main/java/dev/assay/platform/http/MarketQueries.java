package dev.assay.platform.http;

import static dev.assay.contracts.Urls.parameter;

import dev.assay.contracts.market.NewsQuery;
import dev.assay.contracts.source.BarQuery;
import java.util.List;
import java.util.stream.Collectors;

/** Spells queries for bars and news as URL parameters, each after an ampersand. */
final class MarketQueries {
    private MarketQueries() {}

    static String of(BarQuery query) {
        return symbols(query.symbols())
                + parameter("from", query.from())
                + parameter("to", query.to())
                + parameter("asOf", query.asOf());
    }

    static String of(NewsQuery query) {
        return symbols(query.symbols()) + parameter("since", query.since()) + parameter("asOf", query.asOf());
    }

    private static String symbols(List<String> symbols) {
        return symbols.stream().map(symbol -> parameter("symbol", symbol)).collect(Collectors.joining());
    }
}
