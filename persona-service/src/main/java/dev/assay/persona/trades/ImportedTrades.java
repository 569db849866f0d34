package dev.assay.persona.trades;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.Page;
import dev.assay.contracts.source.Activity;
import dev.assay.contracts.source.LoggedAsset;
import dev.assay.contracts.source.SourceInfo;
import dev.assay.contracts.source.SourceKind;
import dev.assay.contracts.source.Trader;
import dev.assay.persona.PersonaSourceVersion;
import dev.assay.persona.PersonaStore;
import dev.assay.platform.source.BulkTable;
import dev.assay.platform.source.Content;
import dev.assay.platform.source.Sources;
import dev.assay.platform.storage.Tx;
import dev.assay.platform.tables.InputFile;
import dev.assay.platform.tables.Origin;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import jakarta.ws.rs.NotFoundException;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** The investors' logs that users imported. */
@Singleton
class ImportedTrades {
    private record Numbered(long number, Logged row) {}

    private static final BulkTable<Numbered> ACTIVITY = new BulkTable<Numbered>(
                    "activity", each -> each.row().origin(), (each, earlier) -> "the row has the number of " + earlier)
            .key("investor", "text", each -> each.row().investor())
            .key("number", "bigint", each -> -each.number())
            .value("at", "timestamp", each -> each.row().time())
            .value("kind", "text", each -> each.row().kind().word())
            .value("asset", "text", each -> each.row().asset())
            .value("quantity", "numeric", each -> plain(each.row().quantity()))
            .value("price", "numeric", each -> plain(each.row().price()))
            .value("amount", "numeric", each -> plain(each.row().amount()))
            .value("words", "text", each -> each.row().text());

    /** While the files are loaded, a row's number also tells which of them it is from. */
    private static final long NUMBERS_A_FILE = 1L << 40;

    /** Equal rows in one file are separate fills, but in two files they are the same ones, exported twice. */
    private static final String DROP_OVERLAP =
            """
            delete from {schema}.activity where source = $1 and (investor, number) in (
                select investor, number from (
                    select investor, number, row_number() over (partition by %1$s, copy order by number desc) as file from (
                        select *, row_number() over (partition by %1$s, number / %2$d order by number desc) as copy
                        from {schema}.activity where source = $1) copies) files
                where file > 1)""".formatted("investor, at, kind, asset, quantity, price, amount, words", NUMBERS_A_FILE);

    /** Opening holdings and cash go to the start of the investor's first day. Among equal times they come first. */
    private static final String PUT_IN_ORDER = """
            with loaded as (delete from {schema}.activity where source = $1 returning *)
            insert into {schema}.activity
            select source, investor,
                row_number() over (partition by investor order by at nulls first, kind not in ('holding', 'cash'), number desc),
                coalesce(at, date_trunc('day', min(at) over (partition by investor))),
                kind, asset, quantity, price, amount, words, origin
            from loaded""";

    private static final String LIST_TRADERS = """
            insert into {schema}.traders
            select $1, row_number() over (order by investor), investor, min(at), max(at), count(*)
            from {schema}.activity where source = $1 group by investor""";

    private static final String LIST_ASSETS = """
            insert into {schema}.logged_assets
            select $1, asset, json_build_object('asset', asset, 'firstTrades', coalesce(
                json_agg(json_build_object('investor', investor, 'date', day) order by rank)
                    filter (where rank <= 2 and day is not null), '[]'))::text
            from (select *, row_number() over (partition by asset order by day, investor) as rank from (
                select asset, investor, (min(at) filter (where kind in ('buy', 'sell')))::date as day
                from {schema}.activity where source = $1 and asset is not null group by asset, investor) firsts) ranked
            group by asset""";

    private final Sources<PersonaSourceVersion> sources;

    ImportedTrades(PersonaStore store) {
        sources = new Sources<>(
                store,
                SourceKind.TRADES,
                PersonaSourceVersion.class,
                PersonaSourceVersion::new,
                "activity",
                "traders",
                "logged_assets");
    }

    Sources<PersonaSourceVersion> sources() {
        return sources;
    }

    Uni<RestResponse<SourceInfo>> save(String name, List<InputFile> files, @Nullable ZoneId zone) {
        TradeFiles reader = new TradeFiles(files, zone, Instant.now());
        AtomicLong rows = new AtomicLong();
        AtomicLong repeated = new AtomicLong();
        return sources.save(
                name,
                (tx, source) -> ACTIVITY.load(tx, source, load -> {
                            reader.read((row, place) ->
                                    load.accept(new Numbered(place * NUMBERS_A_FILE + rows.incrementAndGet(), row)));
                            if (rows.get() == 0) {
                                throw new BadInput("the files hold no records" + reader.remarks());
                            }
                        })
                        .call(() -> files.size() == 1
                                ? Uni.createFrom().voidItem()
                                : tx.update(DROP_OVERLAP, source).invoke(count -> repeated.set(count)))
                        .chain(() -> tx.execute(PUT_IN_ORDER, source))
                        .chain(() -> refuseUndated(tx, source))
                        .chain(() -> tx.execute(LIST_TRADERS, source))
                        .chain(() -> tx.execute(LIST_ASSETS, source))
                        .chain(() -> ACTIVITY.digest(tx, source))
                        .chain(digest -> describe(tx, source, digest, reader.remarks() + overlap(repeated.get())))
                        .map(content -> content.readFrom(files)));
    }

    private static String overlap(long records) {
        return records == 0 ? "" : "; left out " + Content.count(records, "record") + " that an earlier file has too";
    }

    Uni<Page<Trader>> traders(String name, @Nullable String version, long offset, int limit) {
        return sources.read(
                name,
                version,
                (tx, source) -> tx.list(
                                "select investor, first, last, records from {schema}.traders where source = $1 and place > $2 order by place limit $3",
                                row -> new Trader(
                                        row.text(0),
                                        row.get(1, LocalDate.class),
                                        row.get(2, LocalDate.class),
                                        row.number(3)),
                                source.id(),
                                offset,
                                (long) limit)
                        .map(traders -> source.page(offset, traders)));
    }

    Uni<List<LoggedAsset>> assets(String name, @Nullable String version) {
        return sources.read(
                name,
                version,
                (tx, source) -> tx.list(
                        "select body from {schema}.logged_assets where source = $1 order by asset",
                        row -> row.json(0, LoggedAsset.class),
                        source.id()));
    }

    Uni<Page<Activity>> records(String name, @Nullable String version, String investor, long offset, int limit) {
        return sources.read(
                name,
                version,
                (tx, source) -> tx.list(
                                """
                                select json_build_object('time', at, 'kind', kind, 'asset', asset, 'quantity', quantity,
                                    'price', price, 'amount', amount, 'text', words)::text
                                from {schema}.activity where source = $1 and investor = $2 and number > $3 order by number limit $4""", row -> row.json(0, Activity.class), source.id(), investor, offset, limit + 1L)
                        .map(found -> {
                            if (found.isEmpty() && offset == 0) {
                                throw new NotFoundException(
                                        "trades '" + name + "' has no investor " + Origin.quote(investor));
                            }
                            return found.size() > limit
                                    ? new Page<>(found.subList(0, limit), Long.toString(offset + limit))
                                    : new Page<>(found, null);
                        }));
    }

    private static Uni<Void> refuseUndated(Tx tx, long source) {
        return tx.first(
                        "select origin, investor from {schema}.activity where source = $1 and at is null order by investor, number limit 1",
                        row -> new BadInput(row.text(0) + ": investor " + Origin.quote(row.text(1))
                                + " has no record with a date; correct the name, or give this one a date"),
                        source)
                .chain(refusal -> refusal.isPresent()
                        ? Uni.createFrom().failure(refusal.get())
                        : Uni.createFrom().voidItem());
    }

    private static Uni<Content> describe(Tx tx, long source, String digest, String remarks) {
        return tx.one(
                """
                select count(*), min(first), max(last), sum(records)::bigint,
                    (select count(*) from {schema}.activity where source = $1 and kind in ('buy', 'sell')),
                    (select count(*) from {schema}.logged_assets where source = $1)
                from {schema}.traders where source = $1""",
                row -> new Content(
                        digest,
                        row.number(0),
                        Content.count(row.number(4), "trade")
                                + (row.number(3) > row.number(4)
                                        ? " and " + Content.count(row.number(3) - row.number(4), "other record")
                                        : "")
                                + " of " + Content.count(row.number(0), "investor") + " in "
                                + Content.count(row.number(5), "asset")
                                + ", " + row.get(1, LocalDate.class) + " to " + row.get(2, LocalDate.class)
                                + remarks),
                source);
    }

    private static @Nullable String plain(@Nullable BigDecimal number) {
        return number == null ? null : number.toPlainString();
    }
}
