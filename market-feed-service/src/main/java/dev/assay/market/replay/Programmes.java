package dev.assay.market.replay;

import dev.assay.calendars.Interval;
import dev.assay.calendars.Market;
import dev.assay.calendars.Timetable;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.market.Adjustment;
import dev.assay.contracts.market.FeedInfo;
import dev.assay.contracts.market.PriceTerms;
import dev.assay.contracts.market.Spacing;
import dev.assay.contracts.source.Bar;
import dev.assay.contracts.source.BarQuery;
import dev.assay.contracts.source.Instrument;
import dev.assay.contracts.source.SourceInfo;
import dev.assay.contracts.source.SourceKind;
import dev.assay.contracts.source.SourceRef;
import dev.assay.market.MarketStore;
import dev.assay.market.actions.ActionSources;
import dev.assay.market.news.NewsSources;
import dev.assay.market.prices.Prices;
import dev.assay.market.queries.BarRequest;
import dev.assay.market.queries.Position;
import dev.assay.platform.config.FeedConfig;
import dev.assay.platform.tables.Symbols;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import jakarta.ws.rs.NotFoundException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out what a replay or a synthetic feed would play if it began now. Blocks. */
@Singleton
class Programmes {
    /** It leaves a month of hourly bars as history. */
    private static final LocalDate SYNTHETIC_FROM = LocalDate.of(2025, 2, 3);

    private final MarketStore store;
    private final Prices prices;
    private final NewsSources news;
    private final ActionSources actions;

    Programmes(MarketStore store, Prices prices, NewsSources news, ActionSources actions) {
        this.store = store;
        this.prices = prices;
        this.news = news;
        this.actions = actions;
    }

    Programme of(FeedConfig config) {
        if (config.kind() == FeedInfo.Kind.SYNTHETIC) {
            SourceRef market = SourceRef.syntheticMarket(
                    Objects.requireNonNullElse(config.seed(), 1L),
                    Objects.requireNonNullElse(config.market(), Market.US),
                    config.barInterval());
            boolean endsEarly = config.to() != null && config.to().isBefore(SYNTHETIC_FROM);
            return of(
                    config,
                    market,
                    market.as(SourceKind.NEWS),
                    market.as(SourceKind.ACTIONS),
                    config.from() != null || endsEarly ? config.from() : SYNTHETIC_FROM);
        }
        return of(
                config,
                latest(config.prices(), prices::latest),
                latest(config.news(), news::latest),
                latest(config.actions(), actions::latest),
                config.from());
    }

    /** Why it can't be played any further, if one of its sources has been deleted. */
    Optional<String> loss(Programme programme) {
        try {
            Stream.of(programme.prices(), programme.news(), programme.actions())
                    .filter(source -> source != null && source.syntheticSeed().isEmpty())
                    .forEach(source -> store.sources(source.kind())
                            .read(
                                    source.name(),
                                    version(source),
                                    (tx, found) -> Uni.createFrom().voidItem())
                            .await()
                            .indefinitely());
            return Optional.empty();
        } catch (NotFoundException deleted) {
            return Optional.ofNullable(deleted.getMessage());
        }
    }

    static String version(SourceRef source) {
        return Integer.toString(source.version());
    }

    private Programme of(
            FeedConfig config,
            @Nullable SourceRef priced,
            @Nullable SourceRef reported,
            @Nullable SourceRef acted,
            @Nullable LocalDate from) {
        List<String> symbols = config.allSymbols().stream()
                .map(Symbols::normal)
                .distinct()
                .sorted()
                .toList();
        List<Instant> times = new ArrayList<>();
        String index = null;
        Timetable timetable = null;
        Adjustment adjusted = null;
        if (priced != null) {
            List<Instrument> chosen = chosen(priced, symbols);
            symbols = chosen.stream().map(Instrument::symbol).toList();
            index = chosen.stream()
                    .filter(Instrument::index)
                    .map(Instrument::symbol)
                    .findFirst()
                    .orElse(null);
            PriceTerms terms =
                    prices.terms(priced.name(), version(priced)).await().indefinitely();
            adjusted = terms.adjusted();
            if (priced.syntheticSeed().isEmpty()) {
                requireSpacing(priced, chosen, terms.interval());
            }
            timetable = timetable(priced, chosen.get(0), terms.interval(), config.closedDays());
            for (Instrument each : chosen) {
                times.add(timetable.market().session(each.first()).start());
                times.add(timetable.market().session(each.last()).end());
            }
        }
        if (reported != null) {
            NewsSources.Span span =
                    news.span(reported.name(), version(reported)).await().indefinitely();
            times.addAll(List.of(span.first(), span.last()));
        }
        Market market = symbols.isEmpty() ? Market.US : Market.of(symbols.get(0));
        Instant start = Collections.min(times);
        Instant end = Collections.max(times);
        if (from != null) {
            start = Collections.max(List.of(start, market.at(from, LocalTime.MIDNIGHT)));
        }
        if (config.to() != null) {
            end = Collections.min(List.of(
                    end, market.at(config.to().plusDays(1), LocalTime.MIDNIGHT).minusMillis(1)));
        }
        if (end.isBefore(start)) {
            throw new BadInput("from and to leave nothing to play; the data runs from "
                    + market.dateAt(Collections.min(times)) + " to " + market.dateAt(Collections.max(times)));
        }
        return new Programme(priced, reported, acted, symbols, index, timetable, adjusted, start.minusMillis(1), end);
    }

    private List<Instrument> chosen(SourceRef source, List<String> asked) {
        List<Instrument> all =
                prices.instruments(source.name(), version(source)).await().indefinitely();
        Set<String> symbols = Set.copyOf(new BarRequest(new BarQuery(asked, null, null, null), Position.START, 1)
                .symbolsAmong(all.stream().map(Instrument::symbol).toList()));
        if (symbols.stream().map(Market::of).distinct().count() > 1) {
            throw new BadInput("prices '" + source.name()
                    + "' has American and Chinese symbols, and a feed has one market; choose with symbols");
        }
        return all.stream().filter(each -> symbols.contains(each.symbol())).toList();
    }

    /** A run on the feed can't check this, since it sees no bar before its time. */
    private void requireSpacing(SourceRef source, List<Instrument> chosen, Interval interval) {
        Function<BarQuery, List<Bar>> bars = query -> prices.all(source.name(), version(source), query);
        chosen.stream()
                .filter(Spacing::mayBeSparse)
                .forEach(each ->
                        Spacing.requireDense(bars.apply(new BarQuery(List.of(each.symbol()), null, null, null))));
        if (interval == Interval.HOURLY) {
            List<String> symbols = chosen.stream().map(Instrument::symbol).toList();
            // Any two symbols that overlap in time are both there when the later one begins.
            chosen.stream()
                    .map(Instrument::first)
                    .distinct()
                    .forEach(
                            day -> Spacing.requireOneGrid(bars.apply(new BarQuery(symbols, day, day, null)), interval));
        }
    }

    /** The bars of one day show whether hours are counted from the open. */
    private Timetable timetable(SourceRef source, Instrument sample, Interval interval, List<LocalDate> closed) {
        Market market = Market.of(sample.symbol());
        boolean onTheHour = market == Market.US
                && prices
                        .all(
                                source.name(),
                                version(source),
                                new BarQuery(List.of(sample.symbol()), sample.first(), sample.first(), null))
                        .stream()
                        .anyMatch(
                                bar -> bar.start().truncatedTo(ChronoUnit.HOURS).equals(bar.start()));
        return new Timetable(market, interval, onTheHour, closed);
    }

    private static @Nullable SourceRef latest(@Nullable String name, Function<String, Uni<SourceInfo>> finder) {
        return name == null ? null : finder.apply(name).await().indefinitely().ref();
    }
}
