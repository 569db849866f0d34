package dev.assay.suites.market;

import dev.assay.calendars.Interval;
import dev.assay.calendars.Market;
import dev.assay.calendars.Slot;
import dev.assay.calendars.Timetable;
import dev.assay.contracts.Ids;
import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Step;
import dev.assay.contracts.market.Action;
import dev.assay.contracts.market.Adjustment;
import dev.assay.contracts.market.FeedInfo;
import dev.assay.contracts.market.FeedReader;
import dev.assay.contracts.market.News;
import dev.assay.contracts.market.NewsQuery;
import dev.assay.contracts.run.Live;
import dev.assay.contracts.run.Variant;
import dev.assay.contracts.source.Bar;
import dev.assay.contracts.source.BarQuery;
import dev.assay.contracts.source.SourceRef;
import dev.assay.suites.Builds;
import dev.assay.suites.MemorySources;
import dev.assay.suites.Suites;
import dev.assay.suites.stage.DialogueStage;
import dev.assay.suites.stage.Item;
import dev.assay.suites.wording.Figures;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A synthetic market for tests. It is read as imported sources, or as a feed whose clock a test sets. */
public final class TestMarket implements FeedReader {
    /** Names all of its sources. */
    public static final String SOURCES = "prices: p, news: n, actions: a";

    public final Timetable timetable;
    public final List<Slot> slots;
    public final List<Bar> bars = new ArrayList<>();
    public final List<Action> actions = new ArrayList<>();
    public final List<News> news = new ArrayList<>();
    public Instant now = Instant.MAX;
    public FeedInfo.State state = FeedInfo.State.RUNNING;
    public FeedInfo.Kind kind = FeedInfo.Kind.LIVE;
    public @Nullable String index;

    public TestMarket(Market market, Interval interval, String firstDay, int count) {
        timetable = new Timetable(market, interval);
        slots = Stream.iterate(LocalDate.parse(firstDay), date -> date.plusDays(1))
                .flatMap(date -> timetable.on(date).stream())
                .limit(count)
                .toList();
    }

    /** Either market and interval, with gaps, limit moves, thin bars, splits, dividends and news. */
    public static TestMarket random(long seed) {
        Random random = new Random(Ids.seed(seed));
        boolean chinese = random.nextBoolean();
        TestMarket market = new TestMarket(
                chinese ? Market.CN : Market.US,
                random.nextBoolean() ? Interval.DAILY : Interval.HOURLY,
                "2024-05-06",
                30);
        for (String symbol : chinese
                ? List.of("000300.SH", "300111.SZ", "600111.SH", "688111.SH")
                : List.of("AAA", "BBB", "CCC", "SPY")) {
            boolean index = List.of("000300.SH", "SPY").contains(symbol);
            double price = 4 + 12 * random.nextDouble();
            for (int at = 0; at < market.slots.size(); at++) {
                Slot slot = market.slots.get(at);
                if (at > 0
                        && !index
                        && !slot.date().equals(market.slots.get(at - 1).date())
                        && random.nextInt(5) == 0) {
                    boolean split = random.nextInt(3) == 0;
                    market.action(
                            symbol, at, split ? Action.Type.SPLIT : Action.Type.DIVIDEND, split ? "1.3" : "0.033");
                    price = split ? price / 1.3 : price - 0.033;
                }
                double open = price * (random.nextInt(12) == 0 ? 1.1 : 1 + 0.01 * random.nextGaussian());
                price = open * (1 + 0.02 * random.nextGaussian());
                if (at == 0 || index || random.nextInt(12) > 0) {
                    market.bar(
                            symbol,
                            at,
                            Figures.fixed(open, 4),
                            Figures.fixed(price, 4),
                            random.nextInt(8) == 0 ? 900 : 1_000_000);
                }
            }
        }
        market.slots.forEach(slot -> market.news(
                "Synthetic report " + random.nextInt(1_000_000), slot.end().plusSeconds(random.nextInt(3) - 1L)));
        return market;
    }

    /** The same up to a time. After it every price and headline differs, and every stock splits. */
    public TestMarket withAnotherFuture(Instant cutoff) {
        TestMarket other = new TestMarket(
                timetable.market(), timetable.interval(), slots.get(0).date().toString(), slots.size());
        for (Bar bar : bars) {
            BigDecimal price = bar.close().add(BigDecimal.TEN);
            other.bars.add(
                    bar.end().isAfter(cutoff)
                            ? Bar.of(
                                    bar.symbol(),
                                    bar.interval(),
                                    new Slot(bar.date(), bar.start(), bar.end()),
                                    price,
                                    price,
                                    price,
                                    price,
                                    BigDecimal.TEN)
                            : bar);
        }
        LocalDate tomorrow = timetable.market().dateAt(cutoff).plusDays(1);
        actions.stream().filter(action -> action.exDate().isBefore(tomorrow)).forEach(other.actions::add);
        symbols()
                .forEach(symbol -> other.actions.add(
                        new Action(symbol, tomorrow, Action.Type.SPLIT, BigDecimal.TEN, cutoff.plusSeconds(1))));
        news.forEach(
                each -> other.news(each.knownAt().isAfter(cutoff) ? "Another future" : each.title(), each.knownAt()));
        return other;
    }

    public TestMarket bar(String symbol, int at, @Nullable String open, String close, long volume) {
        bars.add(Bar.of(
                symbol,
                timetable.interval(),
                slots.get(at),
                open == null ? null : new BigDecimal(open),
                null,
                null,
                new BigDecimal(close),
                BigDecimal.valueOf(volume)));
        return this;
    }

    /** Each bar is "open/close", one price for both, or "-" for none. */
    public TestMarket series(String symbol, String prices) {
        String[] each = prices.split(" ", -1);
        for (int at = 0; at < each.length; at++) {
            String[] pair = each[at].split("/", -1);
            if (!each[at].equals("-")) {
                bar(symbol, at, pair[0], pair[pair.length - 1], 1_000_000);
            }
        }
        return this;
    }

    public TestMarket action(String symbol, int at, Action.Type type, String value) {
        actions.add(new Action(
                symbol,
                slots.get(at).date(),
                type,
                new BigDecimal(value),
                slots.get(at).start()));
        return this;
    }

    public TestMarket news(String title, Instant time) {
        news.add(new News("n" + news.size(), List.of(), time, time, title, null, null, null));
        return this;
    }

    public void delay(String symbol, int at, Duration delay) {
        bars.replaceAll(bar ->
                bar.symbol().equals(symbol) && bar.start().equals(slots.get(at).start())
                        ? bar.knownFrom(bar.end().plus(delay))
                        : bar);
    }

    public List<String> symbols() {
        return bars.stream().map(Bar::symbol).distinct().sorted().toList();
    }

    public MemorySources sources() {
        return new MemorySources().market(bars, actions, news);
    }

    /** As a run reads them back from its corpus. */
    public List<Item> items(String suite, String options) {
        return Builds.items(suite, "{" + SOURCES + ", " + options + "}", sources()).stream()
                .map(item -> Json.read(Json.canonical(item), Item.class))
                .toList();
    }

    /** Of a live run that starts now. */
    public List<Item> liveItems(String suite, String until) {
        return Suites.named(suite)
                .planner()
                .planLive(Json.object(), new Live("f", until), this)
                .orElseThrow()
                .parts()
                .stream()
                .flatMap(part -> ((Step.Done<DialogueStage.Part>) Builds.begin(suite, part, new MemorySources()))
                        .outcome().items().stream())
                .toList();
    }

    public static Variant variant(String options) {
        return new Variant("v" + Math.floorMod(options.hashCode(), 1000), Builds.yaml("{" + options + "}"));
    }

    @Override
    public FeedInfo feed(String name) {
        return new FeedInfo(
                name,
                kind,
                state,
                now,
                symbols(),
                index,
                timetable,
                Adjustment.NONE,
                null,
                bars.stream().filter(bar -> !bar.knownAt().isAfter(now)).count(),
                0,
                null);
    }

    @Override
    public List<Bar> bars(String feed, BarQuery query) {
        return sources().bars(SourceRef.syntheticMarket(0, Market.US, Interval.DAILY), query);
    }

    @Override
    public List<News> news(String feed, NewsQuery query) {
        return news.stream().filter(query::includes).toList();
    }

    @Override
    public List<Action> actions(String feed) {
        return actions.stream().filter(action -> !action.knownAt().isAfter(now)).toList();
    }
}
