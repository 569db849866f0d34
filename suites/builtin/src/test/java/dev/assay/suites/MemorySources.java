package dev.assay.suites;

import dev.assay.calendars.Interval;
import dev.assay.calendars.Market;
import dev.assay.calendars.Slot;
import dev.assay.contracts.Json;
import dev.assay.contracts.market.Action;
import dev.assay.contracts.market.Adjustment;
import dev.assay.contracts.market.News;
import dev.assay.contracts.market.NewsQuery;
import dev.assay.contracts.market.PriceTerms;
import dev.assay.contracts.source.Activity;
import dev.assay.contracts.source.Bar;
import dev.assay.contracts.source.BarQuery;
import dev.assay.contracts.source.DatasetRow;
import dev.assay.contracts.source.Event;
import dev.assay.contracts.source.Instrument;
import dev.assay.contracts.source.InvestorChoices;
import dev.assay.contracts.source.LoggedAsset;
import dev.assay.contracts.source.SourceInfo;
import dev.assay.contracts.source.SourceKind;
import dev.assay.contracts.source.SourceReader;
import dev.assay.contracts.source.SourceRef;
import dev.assay.contracts.source.Trader;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Sources held in memory. There is one of each kind, whatever its name. */
public final class MemorySources implements SourceReader {
    private Adjustment declared = Adjustment.SPLITS;
    private final NavigableMap<String, NavigableMap<LocalDate, Double>> closes = new TreeMap<>();
    private final Map<String, String> sectors = new HashMap<>();
    private final NavigableMap<String, InvestorChoices> investors = new TreeMap<>();
    private final List<DatasetRow> rows = new ArrayList<>();
    private final List<Event> events = new ArrayList<>();
    private final NavigableMap<String, List<Activity>> logs = new TreeMap<>();
    private String index = "";
    private final List<Bar> wholeBars = new ArrayList<>();
    private final List<Action> actions = new ArrayList<>();
    private final List<News> news = new ArrayList<>();

    /** Unadjusted bars in order of symbol and start, in place of closes. */
    public MemorySources market(List<Bar> bars, List<Action> corporate, List<News> reported) {
        wholeBars.addAll(bars);
        actions.addAll(corporate);
        news.addAll(reported);
        bars.forEach(bar -> closes(bar.symbol()).put(bar.date(), bar.close().doubleValue()));
        return this;
    }

    /** How the closes were said to be adjusted; null if nothing was said. */
    public MemorySources declared(Adjustment adjustment) {
        declared = adjustment;
        return this;
    }

    public MemorySources row(String json) {
        return row("rows.jsonl", json);
    }

    public MemorySources row(String file, String json) {
        int number = rows.size() + 1;
        rows.add(Json.read(
                "{\"number\":%d,\"origin\":\"%s, line %d\",\"fields\":%s}".formatted(number, file, number, json),
                DatasetRow.class));
        return this;
    }

    /** The symbol's closes, to be changed in place. */
    public NavigableMap<LocalDate, Double> closes(String symbol) {
        return closes.computeIfAbsent(symbol, unused -> new TreeMap<>());
    }

    /** The investor's records, to be changed in place. */
    public List<Activity> log(String investor) {
        return logs.computeIfAbsent(investor, unused -> new ArrayList<>());
    }

    public void sector(String symbol, String sector) {
        sectors.put(symbol, sector);
    }

    public void index(String symbol) {
        index = symbol;
    }

    public MemorySources catalogue(List<Event> all) {
        events.addAll(all);
        return this;
    }

    public MemorySources investor(InvestorChoices investor) {
        investors.put(investor.investor(), investor);
        return this;
    }

    @Override
    public SourceInfo latest(SourceKind kind, String name) {
        long count = switch (kind) {
            case ACTIONS, NEWS -> 0;
            case PRICES -> closes.values().stream().mapToLong(Map::size).sum();
            case CHOICES -> investors.size();
            case TRADES -> logs.size();
            case EVENTS -> events.size();
            case DATASET -> rows.size();
        };
        return new SourceInfo(kind, name, 3, "digest", count, "in memory", Instant.EPOCH);
    }

    @Override
    public List<Instrument> instruments(SourceRef prices) {
        return closes.keySet().stream()
                .map(symbol -> new Instrument(
                        symbol,
                        sectors.get(symbol),
                        symbol.equals(index),
                        closes(symbol).firstKey(),
                        closes(symbol).lastKey(),
                        closes(symbol).size()))
                .toList();
    }

    @Override
    public List<Bar> bars(SourceRef prices, BarQuery query) {
        Stream<Bar> all = !wholeBars.isEmpty()
                ? wholeBars.stream()
                : closes.keySet().stream()
                        .flatMap(symbol -> closes(symbol).entrySet().stream()
                                .map(close -> bar(symbol, close.getKey(), close.getValue())));
        return all.filter(bar -> query.symbols().isEmpty() || query.symbols().contains(bar.symbol()))
                .filter(bar -> query.from() == null || !bar.date().isBefore(query.from()))
                .filter(bar -> query.to() == null || !bar.date().isAfter(query.to()))
                .filter(bar -> query.asOf() == null || !bar.knownAt().isAfter(query.asOf()))
                .toList();
    }

    @Override
    public PriceTerms terms(SourceRef prices) {
        return wholeBars.isEmpty()
                ? new PriceTerms(Interval.DAILY, declared)
                : new PriceTerms(wholeBars.get(0).interval(), Adjustment.NONE);
    }

    @Override
    public List<Action> actions(SourceRef source, SourceRef prices) {
        return List.copyOf(actions);
    }

    @Override
    public List<News> news(SourceRef source, NewsQuery query) {
        return news.stream().filter(query::includes).toList();
    }

    @Override
    public List<InvestorChoices> investors(SourceRef choices, long offset, int count) {
        return investors.values().stream().skip(offset).limit(count).toList();
    }

    @Override
    public List<Trader> traders(SourceRef trades) {
        return logs.keySet().stream()
                .map(investor -> {
                    List<Activity> log = activity(trades, investor);
                    return new Trader(
                            investor, log.get(0).date(), log.get(log.size() - 1).date(), log.size());
                })
                .toList();
    }

    @Override
    public List<LoggedAsset> assets(SourceRef trades) {
        Map<String, Map<String, LocalDate>> firsts = new TreeMap<>();
        logs.forEach((investor, log) -> activity(trades, investor).stream()
                .filter(record -> record.asset() != null)
                .forEach(record -> {
                    Map<String, LocalDate> traders = firsts.computeIfAbsent(record.asset(), unused -> new TreeMap<>());
                    if (record.kind().isTrade()) {
                        traders.putIfAbsent(investor, record.date());
                    }
                }));
        return firsts.entrySet().stream()
                .map(asset -> new LoggedAsset(
                        asset.getKey(),
                        asset.getValue().entrySet().stream()
                                .sorted(Map.Entry.comparingByValue())
                                .limit(2)
                                .map(first -> new LoggedAsset.FirstTrade(first.getKey(), first.getValue()))
                                .toList()))
                .toList();
    }

    @Override
    public List<Activity> activity(SourceRef trades, String investor) {
        return log(investor).stream()
                .sorted(Comparator.comparing(Activity::time))
                .toList();
    }

    @Override
    public List<Event> events(SourceRef catalogue) {
        return List.copyOf(events);
    }

    @Override
    public List<DatasetRow> rows(SourceRef dataset, long offset, int count) {
        return rows.stream().skip(offset).limit(count).toList();
    }

    private static Bar bar(String symbol, LocalDate date, double close) {
        Instant knownAt = date.atTime(21, 0).toInstant(ZoneOffset.UTC);
        return Bar.of(
                symbol,
                Interval.DAILY,
                new Slot(date, Market.US.session(date).start(), knownAt),
                null,
                null,
                null,
                BigDecimal.valueOf(close),
                null);
    }
}
