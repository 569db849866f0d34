package dev.assay.market.vendors;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.calendars.Interval;
import dev.assay.calendars.Slot;
import dev.assay.calendars.Timetable;
import dev.assay.contracts.market.Action;
import dev.assay.contracts.market.News;
import dev.assay.contracts.source.Bar;
import dev.assay.platform.config.VendorConfig.Entitlement;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Alpha Vantage's unadjusted bars, news, splits and dividends. Its errors arrive as HTTP 200. */
final class AlphaVantage {
    static final String URL = "https://www.alphavantage.co/query";

    /** A compact reply holds 100 bars. */
    private static final int COMPACT_BARS = 95;

    /** A full hourly reply holds 30 days. Older bars come a month a call. */
    private static final Duration FULL_HOURS = Duration.ofDays(28);

    private static final int MOST_ARTICLES = 1000;
    private static final Duration FIRST_NEWS = Duration.ofDays(7);

    /** Articles are listed some time after they were published. */
    private static final Duration NEWS_OVERLAP = Duration.ofDays(1);

    private static final DateTimeFormatter BAR_TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT);
    private static final DateTimeFormatter NEWS_TIME =
            DateTimeFormatter.ofPattern("uuuuMMdd'T'HHmm[ss]", Locale.ROOT).withZone(ZoneOffset.UTC);
    private static final Pattern RATE_LIMIT =
            Pattern.compile("(?i)rate limit|call frequency|spreading out|(requests?|calls?) per ");

    private final Line line;
    private final Timetable timetable;
    private final List<String> symbols;
    private final Entitlement entitlement;

    AlphaVantage(Line line, Timetable timetable, List<String> symbols, Entitlement entitlement) {
        this.line = line;
        this.timetable = timetable;
        this.symbols = symbols;
        this.entitlement = entitlement;
    }

    Harvest bars(String symbol, @Nullable Instant since, Instant now) throws VendorFailure {
        List<Slot> recent = Stream.iterate(timetable.lastEndedBy(now), slot -> timetable.lastEndedBy(slot.start()))
                .limit(COMPACT_BARS)
                .toList();
        if (since == null || !since.isBefore(recent.get(COMPACT_BARS - 1).start())) {
            return Harvest.ofBars(series(symbol, Map.of("outputsize", "compact")), null);
        }
        try {
            return backfill(symbol, since, now);
        } catch (VendorFailure failure) {
            if (failure.kind() != VendorFailure.Kind.REFUSAL
                    || isAboutEntitlement(String.valueOf(failure.getMessage()))) {
                throw failure;
            }
            // A few bars short of the most, in case the next call has to wait.
            Slot reachable = recent.get(COMPACT_BARS - 5);
            return new Harvest(
                    List.of(),
                    List.of(),
                    List.of(),
                    reachable.start(),
                    "some between " + timetable.market().dateAt(since) + " and " + reachable.date() + " are missing: "
                            + failure.getMessage());
        }
    }

    Harvest news(String symbol, @Nullable Instant since, Instant now) throws VendorFailure {
        Instant from = since == null ? now.minus(FIRST_NEWS) : since.minus(NEWS_OVERLAP);
        // Several tickers in one call would mean articles about all of them.
        JsonNode feed = call(
                        "feed",
                        Map.of(
                                "function",
                                "NEWS_SENTIMENT",
                                "tickers",
                                ticker(symbol),
                                "sort",
                                "EARLIEST",
                                "time_from",
                                NEWS_TIME.format(from).substring(0, "YYYYMMDDTHHMM".length()),
                                "limit",
                                "" + MOST_ARTICLES))
                .path("feed");
        List<News> news = feed.valueStream()
                .flatMap(article -> article(symbol, article, now).stream())
                .toList();
        Optional<Instant> last = news.stream()
                .map(News::publishedAt)
                .max(Comparator.naturalOrder())
                .filter(time -> feed.size() >= MOST_ARTICLES && time.isAfter(from));
        return Harvest.ofNews(news, last.map(time -> time.plus(NEWS_OVERLAP)).orElse(null));
    }

    Harvest actions(String symbol, Action.Type type) throws VendorFailure {
        boolean splits = type == Action.Type.SPLIT;
        JsonNode data = call("data", Map.of("function", splits ? "SPLITS" : "DIVIDENDS", "symbol", ticker(symbol)))
                .path("data");
        return Harvest.ofActions(data.valueStream()
                .flatMap(each -> Replies.time(
                        each.path(splits ? "effective_date" : "ex_dividend_date")
                                .asText(),
                        DateTimeFormatter.ISO_LOCAL_DATE,
                        LocalDate::from)
                        .flatMap(exDate -> Replies.positive(each.path(splits ? "split_factor" : "amount"))
                                .map(value -> Action.announcedOn(null, symbol, exDate, type, value)))
                        .stream())
                .toList());
    }

    private Harvest backfill(String symbol, Instant since, Instant now) throws VendorFailure {
        YearMonth month = YearMonth.from(timetable.market().dateAt(since));
        boolean byMonth = timetable.interval() == Interval.HOURLY && since.isBefore(now.minus(FULL_HOURS));
        List<Bar> bars = series(
                symbol,
                byMonth ? Map.of("outputsize", "full", "month", month.toString()) : Map.of("outputsize", "full"));
        Instant nextMonth = timetable.market().at(month.plusMonths(1).atDay(1), LocalTime.MIDNIGHT);
        return Harvest.ofBars(
                bars.stream().filter(bar -> !bar.end().isBefore(since)).toList(),
                byMonth && nextMonth.isBefore(now) ? nextMonth : null);
    }

    private List<Bar> series(String symbol, Map<String, String> extent) throws VendorFailure {
        boolean daily = timetable.interval() == Interval.DAILY;
        Map<String, String> parameters = new HashMap<>(extent);
        parameters.putAll(Map.of("symbol", ticker(symbol), "datatype", "json"));
        parameters.putAll(
                daily
                        ? Map.of("function", "TIME_SERIES_DAILY")
                        : Map.of(
                                "function",
                                "TIME_SERIES_INTRADAY",
                                "interval",
                                "60min",
                                "adjusted",
                                "false",
                                "extended_hours",
                                "false"));
        if (entitlement != Entitlement.HISTORICAL) {
            parameters.put("entitlement", entitlement.word());
        }
        String key = daily ? "Time Series (Daily)" : "Time Series (60min)";
        JsonNode reply = call(key, parameters);
        // A daily series that was last refreshed during the session ends in half a bar, however late it is fetched.
        Optional<Instant> refreshed = exchangeTime(
                        reply.path("Meta Data").path("3. Last Refreshed").asText())
                .filter(unused -> daily);
        List<Bar> bars = new ArrayList<>();
        for (Map.Entry<String, JsonNode> entry : reply.path(key).properties()) {
            slot(entry.getKey())
                    .filter(slot -> refreshed.filter(slot.end()::isAfter).isEmpty())
                    .flatMap(slot -> Replies.bar(
                            symbol,
                            timetable.interval(),
                            slot,
                            Stream.of("1. open", "2. high", "3. low", "4. close", "5. volume")
                                    .map(entry.getValue()::path)
                                    .toList(),
                            1))
                    .ifPresent(bars::add);
        }
        return bars;
    }

    private Optional<Slot> slot(String label) {
        if (timetable.interval() == Interval.DAILY) {
            return Replies.time(label, DateTimeFormatter.ISO_LOCAL_DATE, LocalDate::from)
                    .map(timetable.market()::session);
        }
        return exchangeTime(label)
                .flatMap(start -> timetable.on(timetable.market().dateAt(start)).stream()
                        .filter(slot -> slot.start().equals(start))
                        .findFirst());
    }

    private Optional<Instant> exchangeTime(String text) {
        return Replies.time(text, BAR_TIME.withZone(timetable.market().zone()), Instant::from);
    }

    private Optional<News> article(String asked, JsonNode article, Instant now) {
        Set<String> named = article.path("ticker_sentiment")
                .valueStream()
                .map(each -> each.path("ticker").asText())
                .collect(Collectors.toSet());
        List<String> about = symbols.stream()
                .filter(symbol -> symbol.equals(asked) || named.contains(ticker(symbol)))
                .toList();
        String url = article.path("url").asText("");
        return Replies.news(
                about,
                Replies.time(article.path("time_published").asText(), NEWS_TIME, Instant::from)
                        .orElse(now),
                article.path("title").asText(""),
                article.path("summary").asText(""),
                article.path("source").asText(""),
                url,
                url);
    }

    private JsonNode call(String expected, Map<String, String> parameters) throws VendorFailure {
        Map<String, String> all = new HashMap<>(parameters);
        all.put("apikey", line.key());
        JsonNode reply = line.json(line.get(all));
        if (reply.has(expected)) {
            return reply;
        }
        String notice = reply.path("Information").asText(reply.path("Note").asText(""));
        String words =
                notice.isEmpty() ? reply.path("Error Message").asText("the reply lacks '" + expected + "'") : notice;
        if (!RATE_LIMIT.matcher(notice).find() && isAboutEntitlement(words)) {
            throw line.failure(
                    VendorFailure.Kind.REFUSAL,
                    "the key lacks the entitlement " + entitlement.word()
                            + "; set the vendor's entitlement to your plan's: " + words);
        }
        // The notice of a rate limit advertises the premium plans too.
        VendorFailure.Kind kind = RATE_LIMIT.matcher(notice).find()
                ? VendorFailure.Kind.RATE_LIMIT
                : notice.contains("premium") ? VendorFailure.Kind.REFUSAL : VendorFailure.Kind.OTHER;
        throw line.failure(kind, words);
    }

    private boolean isAboutEntitlement(String words) {
        return entitlement != Entitlement.HISTORICAL
                && words.toLowerCase(Locale.ROOT).contains("entitle");
    }

    private static String ticker(String symbol) {
        return symbol.replaceFirst("\\.SH$", ".SHH").replaceFirst("\\.SZ$", ".SHZ");
    }
}
