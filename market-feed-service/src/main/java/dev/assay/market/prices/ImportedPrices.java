package dev.assay.market.prices;

import dev.assay.calendars.Interval;
import dev.assay.calendars.Market;
import dev.assay.contracts.Json;
import dev.assay.contracts.Page;
import dev.assay.contracts.market.PriceTerms;
import dev.assay.contracts.source.Bar;
import dev.assay.contracts.source.Instrument;
import dev.assay.contracts.source.SourceInfo;
import dev.assay.contracts.source.SourceKind;
import dev.assay.market.MarketStore;
import dev.assay.market.MarketVersion;
import dev.assay.market.formats.ImportOptions;
import dev.assay.market.formats.PriceFiles;
import dev.assay.market.formats.ReadBar;
import dev.assay.market.queries.BarRequest;
import dev.assay.market.queries.Facts;
import dev.assay.platform.source.BulkTable;
import dev.assay.platform.source.Content;
import dev.assay.platform.source.Sources;
import dev.assay.platform.storage.Tx;
import dev.assay.platform.tables.InputFile;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.List;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** The prices that users imported. */
@Singleton
class ImportedPrices {
    private static final BulkTable<ReadBar> BARS = new BulkTable<ReadBar>(
                    "bars", ReadBar::origin, ImportedPrices::conflict)
            .key("symbol", "text", read -> read.bar().symbol())
            .key("start_at", "bigint", read -> read.bar().start().getEpochSecond())
            .value("end_at", "bigint", read -> read.bar().end().getEpochSecond())
            .value("day", "date", read -> read.bar().date())
            .value("open", "numeric", read -> read.bar().open())
            .value("high", "numeric", read -> read.bar().high())
            .value("low", "numeric", read -> read.bar().low())
            .value("close", "numeric", read -> read.bar().close())
            .value("volume", "numeric", read -> read.bar().volume())
            .value("sector", "text", ReadBar::sector);

    private final Sources<MarketVersion> sources;

    ImportedPrices(MarketStore store) {
        sources = store.sources(SourceKind.PRICES, "bars", "instruments", "terms");
    }

    Sources<MarketVersion> sources() {
        return sources;
    }

    Uni<RestResponse<SourceInfo>> save(String name, List<InputFile> files, ImportOptions options) {
        PriceFiles reader = new PriceFiles(options, Instant.now());
        return sources.save(
                name,
                (tx, source) -> BARS.load(tx, source, bars -> files.forEach(file -> reader.read(file, bars)))
                        .chain(() -> tx.execute("""
                                insert into {schema}.instruments (source, symbol, sector, first_day, last_day, bars)
                                select $1, symbol, (array_agg(sector order by start_at desc) filter (where sector is not null))[1],
                                       min(day), max(day), count(*)
                                from {schema}.bars where source = $1 group by symbol
                                """, source))
                        .chain(() -> describe(
                                tx, source, new PriceTerms(reader.interval(), options.adjusted()), reader.remarks()))
                        .map(content -> content.readFrom(files)));
    }

    Uni<PriceTerms> terms(String name, @Nullable String version) {
        return sources.read(name, version, (tx, source) -> terms(tx, source.id()));
    }

    Uni<List<Instrument>> instruments(String name, @Nullable String version) {
        return sources.read(name, version, (tx, source) -> instruments(tx, source.id()));
    }

    Uni<Page<Bar>> bars(String name, @Nullable String version, BarRequest request) {
        return sources.read(
                name,
                version,
                (tx, source) -> terms(tx, source.id())
                        .chain(terms -> tx.list(
                                        "select symbol from {schema}.instruments where source = $1 order by symbol",
                                        row -> row.text(0),
                                        source.id())
                                .chain(symbols -> Facts.bars(
                                        tx,
                                        "{schema}.bars",
                                        "end_at * 1000",
                                        source.id(),
                                        terms.interval(),
                                        symbols,
                                        request))));
    }

    private static Uni<Content> describe(Tx tx, long source, PriceTerms terms, List<String> remarks) {
        return tx.execute("insert into {schema}.terms (source, terms) values ($1, $2)", source, Json.write(terms))
                .chain(() -> instruments(tx, source))
                .chain(instruments ->
                        BARS.digest(tx, source).map(digest -> Listing.describe(digest, instruments, terms, remarks)));
    }

    private static Uni<PriceTerms> terms(Tx tx, long source) {
        return tx.one(
                "select terms from {schema}.terms where source = $1", row -> row.json(0, PriceTerms.class), source);
    }

    private static Uni<List<Instrument>> instruments(Tx tx, long source) {
        return tx.list(
                "select symbol, sector, first_day, last_day, bars from {schema}.instruments where source = $1 order by symbol",
                row -> new Instrument(
                        row.text(0),
                        row.orNull(1, String.class),
                        false,
                        row.get(2, LocalDate.class),
                        row.get(3, LocalDate.class),
                        row.number(4)),
                source);
    }

    private static String conflict(ReadBar read, String earlier) {
        Bar bar = read.bar();
        boolean daily = bar.interval() == Interval.DAILY;
        String time = daily
                ? ""
                : " from "
                        + LocalTime.ofInstant(
                                bar.start(), Market.of(bar.symbol()).zone());
        return "the bar of " + bar.symbol() + " on " + bar.date() + time + " differs from the one in " + earlier
                + "; keep one bar " + (daily ? "a day" : "an hour");
    }
}
