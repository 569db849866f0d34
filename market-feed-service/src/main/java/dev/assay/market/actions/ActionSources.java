package dev.assay.market.actions;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.Ids;
import dev.assay.contracts.Json;
import dev.assay.contracts.market.Action;
import dev.assay.contracts.market.Adjustment;
import dev.assay.contracts.source.Bar;
import dev.assay.contracts.source.BarQuery;
import dev.assay.contracts.source.Instrument;
import dev.assay.contracts.source.SourceInfo;
import dev.assay.contracts.source.SourceKind;
import dev.assay.market.MarketStore;
import dev.assay.market.MarketVersion;
import dev.assay.market.formats.ActionFiles;
import dev.assay.market.formats.ImportOptions;
import dev.assay.market.formats.ReadAction;
import dev.assay.market.prices.Prices;
import dev.assay.market.queries.Facts;
import dev.assay.market.synthetic.SyntheticSources;
import dev.assay.platform.source.BulkTable;
import dev.assay.platform.source.Content;
import dev.assay.platform.source.Sources;
import dev.assay.platform.tables.InputFile;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** Keeps imported splits and dividends, and reads them or a synthetic market's. A version of null is the latest. */
@Singleton
public class ActionSources {
    private static final int DAYS_AROUND = 10;
    private static final BulkTable<ReadAction> ACTIONS = new BulkTable<ReadAction>(
                    "actions",
                    ReadAction::origin,
                    (read, earlier) -> "the " + read.action().type().word() + " of "
                            + read.action().symbol() + " on " + read.action().exDate() + " differs from the one in "
                            + earlier + "; give one a day, with the total")
            .key("symbol", "text", read -> read.action().symbol())
            .key("ex_date", "date", read -> read.action().exDate())
            .key("type", "text", read -> read.action().type())
            .value("value", "numeric", read -> read.action().value())
            .value("known_at", "bigint", read -> read.action().knownAt().toEpochMilli());

    private final Sources<MarketVersion> sources;
    private final Prices prices;

    /** @param dividends what their amounts allow for, if that was declared */
    record Terms(@Nullable Adjustment dividends) {}

    private record Listed(List<Action> actions, Terms terms) {}

    ActionSources(MarketStore store, Prices prices) {
        sources = store.sources(SourceKind.ACTIONS, "actions", "terms");
        this.prices = prices;
    }

    Uni<RestResponse<SourceInfo>> save(String name, List<InputFile> files, ImportOptions options) {
        if (options.adjusted() == Adjustment.ALL) {
            throw new BadInput(
                    "for actions, adjusted must be none (dividends as paid) or splits (restated for later splits)");
        }
        String terms = Json.write(new Terms(options.adjusted()));
        return sources.save(
                name,
                (tx, source) -> ACTIONS.load(
                                tx, source, actions -> files.forEach(file -> ActionFiles.read(file, options, actions)))
                        .chain(() ->
                                tx.execute("insert into {schema}.terms (source, terms) values ($1, $2)", source, terms))
                        .chain(() -> Facts.actions(tx, "{schema}.actions", source))
                        .chain(actions -> ACTIONS.digest(tx, source)
                                .map(digest -> describe(Ids.sha256(digest + terms), actions)
                                        .readFrom(files))));
    }

    Sources<MarketVersion> sources() {
        return sources;
    }

    public Uni<SourceInfo> latest(String name) {
        return SyntheticSources.latest(
                SourceKind.ACTIONS,
                name,
                market -> describe(Ids.sha256(Json.write(market.actions())), market.actions()),
                sources);
    }

    /** As they were imported. Blocks. */
    List<Action> all(String name, @Nullable String version) {
        return listed(name, version).actions();
    }

    /** Those of these prices' symbols that the prices don't include. Blocks. */
    public List<Action> lackingIn(
            String name, @Nullable String version, String pricesName, @Nullable String pricesVersion) {
        Listed listed = listed(name, version);
        Adjustment declared =
                prices.terms(pricesName, pricesVersion).await().indefinitely().adjusted();
        List<Instrument> instruments =
                prices.instruments(pricesName, pricesVersion).await().indefinitely();
        Map<String, Instrument> priced =
                instruments.stream().collect(Collectors.toMap(Instrument::symbol, each -> each));
        List<Action> relevant = listed.actions().stream()
                .filter(action -> priced.containsKey(action.symbol()))
                .toList();
        if (relevant.isEmpty() && !listed.actions().isEmpty()) {
            throw new BadInput("actions '%s' and prices '%s' share no symbol: one has %s, and the other %s"
                    .formatted(
                            name,
                            pricesName,
                            listed.actions().get(0).symbol(),
                            instruments.get(0).symbol()));
        }
        Function<Action, List<Bar>> around = action -> prices.all(
                pricesName,
                pricesVersion,
                new BarQuery(
                        List.of(action.symbol()),
                        action.exDate().minusDays(DAYS_AROUND),
                        action.exDate().plusDays(DAYS_AROUND),
                        null));
        if (declared == null) {
            List<Action> within = relevant.stream()
                    .filter(action -> fallsAmong(action, Objects.requireNonNull(priced.get(action.symbol()))))
                    .toList();
            return Basis.lacking(relevant, listed.terms().dividends(), Basis.inferred(within, around, pricesName));
        }
        relevant.stream()
                .filter(Basis::isVisible)
                .forEach(split -> Basis.requireAgreement(split, around.apply(split), declared, pricesName));
        return Basis.lacking(relevant, listed.terms().dividends(), declared);
    }

    private static boolean fallsAmong(Action action, Instrument prices) {
        return action.exDate().isAfter(prices.first()) && !action.exDate().isAfter(prices.last());
    }

    private Listed listed(String name, @Nullable String version) {
        return SyntheticSources.read(
                        name,
                        version,
                        market -> new Listed(market.actions(), new Terms(Adjustment.NONE)),
                        () -> sources.read(
                                name,
                                version,
                                (tx, source) -> tx.one(
                                                "select terms from {schema}.terms where source = $1",
                                                row -> row.json(0, Terms.class),
                                                source.id())
                                        .chain(terms -> Facts.actions(tx, "{schema}.actions", source.id())
                                                .map(actions -> new Listed(actions, terms)))))
                .await()
                .indefinitely();
    }

    private static Content describe(String digest, List<Action> actions) {
        long splits = actions.stream()
                .filter(action -> action.type() == Action.Type.SPLIT)
                .count();
        List<String> symbols = actions.stream().map(Action::symbol).distinct().toList();
        return new Content(
                digest,
                actions.size(),
                Content.count(splits, "split") + " and " + Content.count(actions.size() - splits, "dividend") + " of "
                        + (symbols.size() == 1 ? symbols.get(0) : Content.count(symbols.size(), "symbol")));
    }
}
