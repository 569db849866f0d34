package dev.assay.market.prices;

import dev.assay.contracts.Ids;
import dev.assay.contracts.Json;
import dev.assay.contracts.Page;
import dev.assay.contracts.market.PriceTerms;
import dev.assay.contracts.source.Bar;
import dev.assay.contracts.source.BarQuery;
import dev.assay.contracts.source.Instrument;
import dev.assay.contracts.source.SourceInfo;
import dev.assay.contracts.source.SourceKind;
import dev.assay.market.queries.BarRequest;
import dev.assay.market.queries.Position;
import dev.assay.market.synthetic.SyntheticMarket;
import dev.assay.market.synthetic.SyntheticSources;
import dev.assay.platform.source.Content;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads prices, imported or synthetic. A version of null is the latest. */
@Singleton
public class Prices {
    private final ImportedPrices imported;

    Prices(ImportedPrices imported) {
        this.imported = imported;
    }

    public Uni<SourceInfo> latest(String name) {
        return SyntheticSources.latest(SourceKind.PRICES, name, Prices::describe, imported.sources());
    }

    public Uni<PriceTerms> terms(String name, @Nullable String version) {
        return SyntheticSources.read(name, version, SyntheticMarket::terms, () -> imported.terms(name, version));
    }

    public Uni<List<Instrument>> instruments(String name, @Nullable String version) {
        return SyntheticSources.read(
                name, version, SyntheticMarket::instruments, () -> imported.instruments(name, version));
    }

    public Uni<Page<Bar>> bars(String name, @Nullable String version, BarRequest request) {
        return SyntheticSources.read(
                name, version, market -> bars(market, request), () -> imported.bars(name, version, request));
    }

    /** Blocks. */
    public List<Bar> all(String name, @Nullable String version, BarQuery query) {
        return Position.all(after -> bars(name, version, new BarRequest(query, after, BarRequest.LARGEST_PAGE)));
    }

    private static Page<Bar> bars(SyntheticMarket market, BarRequest request) {
        return request.page(
                request
                        .symbolsAmong(market.instruments().stream()
                                .map(Instrument::symbol)
                                .toList())
                        .stream()
                        .flatMap(symbol -> market.bars(symbol, request::covers).stream())
                        .filter(request::includes)
                        .limit(request.limit() + 1L)
                        .toList());
    }

    private static Content describe(SyntheticMarket market) {
        Object[] hashes = market.instruments().stream()
                .map(each -> Ids.sha256(Json.write(market.bars(each.symbol()))))
                .toArray();
        return Listing.describe(Ids.of(hashes), market.instruments(), market.terms(), List.of());
    }
}
