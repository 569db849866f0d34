package dev.assay.e2e.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.core.type.TypeReference;
import dev.assay.calendars.Interval;
import dev.assay.calendars.Market;
import dev.assay.calendars.Slot;
import dev.assay.calendars.Timetable;
import dev.assay.contracts.Ids;
import dev.assay.contracts.Json;
import dev.assay.contracts.Page;
import dev.assay.contracts.Topic;
import dev.assay.contracts.market.Action;
import dev.assay.contracts.market.BarEvent;
import dev.assay.contracts.market.FeedInfo;
import dev.assay.contracts.market.News;
import dev.assay.contracts.market.NewsEvent;
import dev.assay.contracts.source.Bar;
import dev.assay.e2e.vendor.FakeVendor;
import dev.assay.testkit.Installation;
import dev.assay.testkit.ServiceProcess;
import dev.assay.testkit.TestServers;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;

/** Feeds on two replicas, against fake vendors. */
@ResourceLock(Stack.OWN_SERVICES)
@Tag("slow")
class FeedsTest {
    private static final Timetable DAYS = new Timetable(Market.US, Interval.DAILY);
    private static final Timetable HOURS = new Timetable(Market.US, Interval.HOURLY, true, List.of());
    private static final FakeVendor DAILY = new FakeVendor(Instant.parse("2025-07-02T19:00:00Z"));
    private static final FakeVendor HOURLY = new FakeVendor(Instant.parse("2025-01-06T17:30:00Z"));
    private static final FakeVendor FREE = new FakeVendor(Instant.parse("2025-12-01T23:00:00Z"));
    private static final FakeVendor CHINESE = new FakeVendor(Instant.parse("2025-09-30T08:00:00Z"));
    private static final FakeVendor WIRE = new FakeVendor(Instant.parse("2025-07-02T12:00:00Z"));
    private static final Installation INSTALLATION = TestServers.shared().newInstallation();
    private static final List<ServiceProcess> REPLICAS = new ArrayList<>();
    private static final Api API = new Api(resource -> REPLICAS.get(0).url());

    @BeforeAll
    static void startTwoReplicas(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("key"), FakeVendor.KEY + "\n");
        Files.writeString(folder.resolve("wrong-key"), "WRONG");
        String feeds = "feeds:\n" + DAILY.feed("daily", "alphavantage", "symbols: [ACME]")
                + HOURLY.feed("hourly", "alphavantage", "symbols: [ACME, BOLT], interval: hourly")
                + CHINESE.feed("chinese", "tushare", "symbols: [600519.SH]")
                + """
              free: {kind: live, clock: 'FREE/clock', symbols: [ACME, BOLT], from: 2025-01-02, vendors: [{vendor: alphavantage, url: 'FREE/alphavantage', apiKeyFile: key, rpm: 600, perDay: 3}]}
              locked: {kind: live, symbols: [600519.SH], vendors: [{vendor: tushare, url: 'CHINESE/tushare', apiKeyFile: wrong-key}]}
              wire: {kind: live, clock: 'WIRE/clock', symbols: [ACME], vendors: [{vendor: rss, url: 'WIRE/rss', symbols: [ACME]}, {vendor: atom, url: 'WIRE/atom'}, {vendor: rss, url: 'WIRE/page?token=hush'}]}
              past: {kind: replay, prices: past, news: past}
              doomed: {kind: replay, prices: doomed}
              whole: {kind: synthetic}
              toy: {kind: synthetic, market: cn, interval: hourly, from: 2025-09-29, to: 2025-10-09, symbols: [609001.SH]}
            """.replace("FREE", FREE.url())
                        .replace("CHINESE", CHINESE.url())
                        .replace("WIRE", WIRE.url());
        Map<String, String> environment = INSTALLATION.environment();
        environment.putAll(Stack.QUICK);
        environment.put(
                "ASSAY_MODELS_FILE",
                Files.writeString(folder.resolve("models.yaml"), feeds).toString());
        environment.put(FakeVendor.KEY_VARIABLE, FakeVendor.KEY);
        REPLICAS.add(ServiceProcess.launch("local", environment));
        REPLICAS.add(ServiceProcess.launch("local", environment));
        REPLICAS.forEach(ServiceProcess::awaitReady);
    }

    @AfterAll
    static void stop() {
        REPLICAS.forEach(ServiceProcess::kill);
        Stream.of(DAILY, HOURLY, FREE, CHINESE, WIRE).forEach(FakeVendor::close);
    }

    @Test
    void aLiveFeedPublishesEachFinishedBarOnceThroughEveryMishap() {
        Stream.of("07-01", "07-02").forEach(day -> DAILY.put(bar("ACME", day, 10)));
        act("daily/start");
        // The first round asks for bars, news, splits and dividends.
        until("daily", feed -> feed.bars() == 1 && DAILY.calls().size() == 4);

        DAILY.rateLimitNext(1);
        DAILY.setTime(Instant.parse("2025-07-02T20:00:00Z"));
        assertThat(until(
                                "daily",
                                feed -> feed.trouble() != null && feed.trouble().contains("[key]"))
                        .trouble())
                .contains("no call before 2025-07-02T20:01:00Z");
        DAILY.setTime(Instant.parse("2025-07-02T20:01:00Z"));
        until("daily", feed -> feed.bars() == 2 && feed.trouble() == null);

        // A half day, whose bar is late and comes with a correction of the one before.
        DAILY.setTime(Instant.parse("2025-07-03T17:00:00Z"));
        until("daily", feed -> feed.trouble() != null && feed.trouble().contains("2025-07-03T17:00:00Z has not come"));
        DAILY.put(bar("ACME", "07-02", 11));
        DAILY.put(bar("ACME", "07-03", 12));
        DAILY.setTime(Instant.parse("2025-07-03T17:01:00Z"));
        until("daily", feed -> feed.bars() == 4);

        DAILY.put(new Action("ACME", LocalDate.of(2025, 7, 7), Action.Type.SPLIT, BigDecimal.TEN, Instant.EPOCH));
        DAILY.setTime(Instant.parse("2025-07-04T23:00:00Z"));
        await().atMost(Api.PATIENCE)
                .until(() -> Api.body(API.get("feeds/daily/actions")).contains("split"));

        REPLICAS.forEach(ServiceProcess::close);
        Stream.of("07-07", "07-08").forEach(day -> DAILY.put(bar("ACME", day, 13)));
        DAILY.setTime(Instant.parse("2025-07-09T12:00:00Z"));
        List.of(0, 1).parallelStream()
                .forEach(i -> REPLICAS.set(i, REPLICAS.get(i).restart()));
        until("daily", feed -> feed.bars() == 6);

        assertThat(events(Topic.BARS, "daily", BarEvent.class, 6))
                .extracting(event -> event.date().getDayOfMonth() + ":" + event.close() + " r" + event.revision())
                .containsExactlyInAnyOrder("1:10 r0", "2:10 r0", "2:11 r1", "3:12 r0", "7:13 r0", "8:13 r0");
        assertThat(bars("daily/bars?asOf=2025-07-03T17:00:30Z"))
                .extracting(bar -> bar.close().intValue())
                .containsExactly(10, 10);
        assertThat(DAILY.calls())
                .filteredOn(call -> call.parameters().containsValue("TIME_SERIES_DAILY"))
                .extracting(call -> call.at().toString().substring(8, 16))
                .containsExactly("02T19:00", "02T20:00", "02T20:01", "03T17:00", "03T17:01", "09T12:00");
        assertThat(REPLICAS).noneMatch(replica -> replica.output().contains(FakeVendor.KEY));
    }

    @Test
    void oneReplicaAtATimeFillsAGapOfMonths() {
        List<Slot> slots = LocalDate.of(2025, 1, 6)
                .datesUntil(LocalDate.of(2025, 4, 1))
                .flatMap(day -> HOURS.on(day).stream())
                .toList();
        slots.forEach(slot -> Stream.of("ACME", "BOLT")
                .forEach(symbol ->
                        HOURLY.put(Bar.of(symbol, Interval.HOURLY, slot, null, null, null, BigDecimal.TEN, null))));
        HOURLY.put(news("merger", Instant.parse("2025-01-06T12:00:00Z"), "ACME", "BOLT"));
        HOURLY.slowBy(Duration.ofMillis(150));
        act("hourly/start");
        until("hourly", feed -> feed.bars() == 4 && feed.news() == 1);

        HOURLY.setTime(Instant.parse("2025-04-01T00:00:00Z"));
        until("hourly", feed -> feed.bars() == 2L * slots.size());
        act("hourly/stop");

        assertThat(bars("hourly/bars?symbol=BOLT"))
                .allMatch(bar -> bar.close().intValue() == 10)
                .extracting(bar -> new Slot(bar.date(), bar.start(), bar.end()))
                .isEqualTo(slots);
        assertThat(events(Topic.NEWS, "hourly", NewsEvent.class, 2))
                .extracting(NewsEvent::symbol)
                .containsExactlyInAnyOrder("ACME", "BOLT");
        assertThat(HOURLY.mostCallsAtOnce()).isEqualTo(1);
    }

    @Test
    void aFreePlanKeepsToItsQuotaAndSaysWhatItCannotFetch() {
        LocalDate.of(2025, 1, 2)
                .datesUntil(LocalDate.of(2025, 12, 2))
                .flatMap(day -> DAYS.on(day).stream())
                .forEach(slot -> Stream.of("ACME", "BOLT")
                        .forEach(symbol -> FREE.put(
                                Bar.of(symbol, Interval.DAILY, slot, null, null, null, BigDecimal.TEN, null))));
        FREE.freePlan();
        act("free/start");

        assertThat(until("free", feed -> feed.bars() == 100).trouble())
                .contains("no call before 2025-12-02T23:00:00Z", "some between 2025-01-02 and", "premium");
        assertThat(FREE.calls()).hasSize(3);
    }

    @Test
    void tushareGivesSharesAndCashForEachNewShare() {
        Bar bar = bar("600519.SH", "09-30", 1443);
        CHINESE.put(bar);
        CHINESE.put(new Action(
                "600519.SH", LocalDate.of(2025, 10, 9), Action.Type.SPLIT, new BigDecimal("1.5"), Instant.EPOCH));
        CHINESE.put(new Action(
                "600519.SH", LocalDate.of(2025, 10, 9), Action.Type.DIVIDEND, BigDecimal.TEN, Instant.EPOCH));
        act("chinese/start");
        act("locked/start");

        assertThat(await().atMost(Api.PATIENCE)
                        .until(
                                () -> Json.read(Api.body(API.get("feeds/chinese/actions")), Action[].class),
                                actions -> actions.length > 0))
                .extracting(action -> action.value().doubleValue())
                .containsExactly(1.5, 10.0);
        assertThat(bars("chinese/bars"))
                .extracting(each -> each.knownFrom(each.end()))
                .containsExactly(bar);
        assertThat(until(
                                "locked",
                                feed -> feed.trouble() != null && feed.trouble().contains("40101"))
                        .trouble())
                .contains("not asked again");
    }

    @Test
    void rssAndAtomEntriesAreKnownWhenFirstRead() {
        WIRE.put(news("早盘 & more", Instant.parse("2025-07-02T11:00:00Z")));
        act("wire/start");
        until("wire", feed -> feed.news() == 2);
        WIRE.put(news("later", Instant.parse("2025-07-02T12:05:00Z")));
        WIRE.setTime(Instant.parse("2025-07-02T12:10:00Z"));

        assertThat(until("wire", feed -> feed.news() == 4 && feed.trouble() != null)
                        .trouble())
                .contains("not RSS or Atom")
                .doesNotContain("hush");
        assertThat(events(Topic.NEWS, "wire", NewsEvent.class, 4))
                .filteredOn(event -> event.title().equals("早盘 & more"))
                .extracting(
                        NewsEvent::symbol,
                        NewsEvent::summary,
                        event -> event.publishedAt().toString(),
                        event -> event.knownAt().truncatedTo(ChronoUnit.SECONDS).toString())
                .containsExactlyInAnyOrder(
                        tuple("ACME", "In short", "2025-07-02T11:00:00Z", "2025-07-02T12:00:00Z"),
                        tuple(null, "In short", "2025-07-02T11:00:00Z", "2025-07-02T12:00:00Z"));
    }

    @Test
    void aReplayWhoseSourceIsDeletedStopsWithTheCauseAndStartsAnewOnAnother() {
        API.importTexts("prices", "doomed", Map.of("ACME.csv", "date,close\n2024-01-02,5\n2024-12-31,7"));
        act("doomed/start?speed=1");

        Api.body(API.delete("prices/doomed"));

        assertThat(until("doomed", feed -> feed.state() == FeedInfo.State.STOPPED)
                        .trouble())
                .isEqualTo("version 1 of prices 'doomed' was deleted");
        assertThat(Api.refusal(API.post("feeds/doomed/start", ""), 404)).contains("prices 'doomed' was deleted");
        API.importTexts("prices", "doomed", Map.of("ACME.csv", "date,close\n2024-01-02,9"));
        act("doomed/start?speed=1e9");
        assertThat(until("doomed", feed -> feed.state() == FeedInfo.State.FINISHED)
                        .bars())
                .isEqualTo(1);
    }

    @Test
    void aReplayPublishesImportedBarsAndNewsAndShowsNoFuture() {
        assertThat(feed("past").trouble()).contains("./assay import prices");
        String fridays = IntStream.range(0, 10)
                .mapToObj(week -> LocalDate.of(2024, 1, 5).plusWeeks(week) + ",5")
                .collect(Collectors.joining("\n"));
        API.importTexts("prices", "past", Map.of("ACME.csv", "date,close\n" + fridays));
        API.importTexts("news", "past", Map.of("news.csv", "time,symbol,title\n2024-01-05T12:00:00Z,ACME,Weekly"));
        assertThat(Api.refusal(API.post("feeds/past/start", ""), 400)).contains("ACME look weekly or monthly");
        API.importTexts("prices", "past", Map.of("ACME.csv", "date,close\n2024-01-02,5\n2024-01-03,6\n2024-12-31,7"));
        API.importTexts(
                "news",
                "past",
                Map.of(
                        "news.csv",
                        "time,symbol,title\n2024-01-02T12:00:00Z,ACME,Early\n2025-02-01T12:00:00Z,,Late\n2024-01-03T12:00:00Z,BOLT,Other"));
        act("past/start?speed=100000");
        until("past", feed -> feed.bars() == 2);
        act("past/stop");
        API.importTexts("prices", "past", Map.of("ACME.csv", "date,close\n2024-01-02,9"));

        assertThat(bars("past/bars?asOf=2030-01-01T00:00:00Z"))
                .extracting(bar -> bar.close().intValue())
                .containsExactly(5, 6);
        assertThat(Api.body(API.get("feeds/past/news"))).contains("Early").doesNotContain("Late", "Other");

        act("past/start?speed=1e9");
        until("past", feed -> feed.state() == FeedInfo.State.FINISHED);
        assertThat(events(Topic.BARS, "past", BarEvent.class, 3))
                .extracting(event -> event.close().intValue())
                .containsExactlyInAnyOrder(5, 6, 7);
        assertThat(events(Topic.NEWS, "past", NewsEvent.class, 2))
                .extracting(NewsEvent::title)
                .containsExactlyInAnyOrder("Early", "Late");

        act("past/start?speed=1e9");
        assertThat(events(Topic.BARS, "past", BarEvent.class, 4))
                .extracting(event -> event.close().intValue())
                .contains(9);
    }

    @Test
    void theSyntheticFeedFollowsTheCalendar() {
        act("toy/start?speed=1e7");
        until("toy", feed -> feed.state() == FeedInfo.State.FINISHED);

        assertThat(events(Topic.BARS, "toy", BarEvent.class, 12))
                .extracting(event -> event.date().toString())
                .containsOnly("2025-09-29", "2025-09-30", "2025-10-09");
    }

    @Test
    void aSyntheticFeedNamesItsIndexIfItPlaysIt() {
        assertThat(feed("whole").index()).isEqualTo("ZINDX");
        assertThat(feed("toy").index()).isNull();
    }

    @Test
    void noRequestDefinesAFeed() {
        assertThat(API.post("feeds/mine/start", "{kind: synthetic}").body())
                .contains("unknown feed 'mine'", "models file");
        assertThat(API.post("feeds/toy/start?speed=0", "").statusCode()).isEqualTo(400);
        assertThat(API.post("feeds/wire/start?speed=2", "").body()).contains("is live");
    }

    private static Bar bar(String symbol, String day, int close) {
        BigDecimal price = BigDecimal.valueOf(close);
        return Bar.of(
                symbol,
                Interval.DAILY,
                Market.of(symbol).session(LocalDate.parse("2025-" + day)),
                price,
                price,
                price,
                price,
                BigDecimal.valueOf(1234));
    }

    private static News news(String title, Instant time, String... symbols) {
        return new News(Ids.of(title), List.of(symbols), time, time, title, "In short", null, null);
    }

    private static void act(String path) {
        Api.body(API.post("feeds/" + path, ""));
    }

    private static FeedInfo feed(String name) {
        return Json.read(Api.body(API.get("feeds/" + name)), FeedInfo.class);
    }

    private static FeedInfo until(String name, Predicate<FeedInfo> condition) {
        return await().atMost(Api.PATIENCE).until(() -> feed(name), condition);
    }

    private static List<Bar> bars(String path) {
        return Json.read(Api.body(API.get("feeds/" + path)), new TypeReference<Page<Bar>>() {})
                .items();
    }

    /** Waits for exactly so many, each checked against its schema, after dropping repeats as a subscriber must. */
    private static <T> List<T> events(Topic topic, String feed, Class<T> type, int count) {
        return await()
                .atMost(Duration.ofMinutes(1))
                .until(
                        () -> new Topics(INSTALLATION).events(topic, "\"feed\":\"" + feed + "\""),
                        events -> events.size() == count)
                .stream()
                .map(record -> Json.read(record.value(), type))
                .toList();
    }
}
