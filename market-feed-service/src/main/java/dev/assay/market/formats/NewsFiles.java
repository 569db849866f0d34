package dev.assay.market.formats;

import dev.assay.calendars.Market;
import dev.assay.contracts.Ids;
import dev.assay.contracts.market.News;
import dev.assay.platform.tables.Field;
import dev.assay.platform.tables.InputFile;
import dev.assay.platform.tables.Records;
import dev.assay.platform.tables.Stamp;
import dev.assay.platform.tables.Stamps;
import dev.assay.platform.tables.Symbols;
import dev.assay.platform.tables.Values;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the files of one import of news. Where a time is in doubt it takes the later, so that nothing is known early. */
public final class NewsFiles {
    private static final Field TIME = Field.required(
            "published at",
            "published",
            "time published",
            "publish time",
            "pub date",
            "datetime",
            "timestamp",
            "date",
            "time",
            "发布时间",
            "日期",
            "时间");
    private static final Field TITLE = Field.required("title", "headline", "article title", "标题", "新闻标题");
    private static final Field KNOWN = Field.optional("known at", "received at");
    private static final Field SUMMARY =
            Field.optional("summary", "description", "text", "body", "content", "摘要", "内容", "新闻内容");
    private static final Field SYMBOLS = Field.optional(
            "symbols", "symbol", "tickers", "ticker", "stock symbol", "ts code", "stock", "code", "股票代码", "代码");
    private static final Field PUBLISHER = Field.optional("publisher", "source", "来源", "文章来源");
    private static final Field URL = Field.optional("url", "link", "链接", "新闻链接");
    private static final Pattern BETWEEN_SYMBOLS = Pattern.compile("[,;|，、；\\s\\[\\]'\"]+");
    private static final int MOST_SYMBOLS = 500;

    private final ImportOptions options;
    private final Instant now;
    private final Set<String> remarks = new TreeSet<>();
    private long count;

    public NewsFiles(ImportOptions options, Instant now) {
        this.options = options;
        this.now = now;
    }

    public void read(InputFile upload, Consumer<ReadNews> news) {
        Field[] fields = {TIME, TITLE, Stamps.CLOCK, KNOWN, SUMMARY, SYMBOLS, PUBLISHER, URL};
        for (InputFile file : upload.sheets(fields)) {
            long before = count;
            Records.forEach(
                    file,
                    BarFields.SHARED,
                    row -> {
                        count++;
                        news.accept(new ReadNews(row.origin(), read(file, row)));
                    },
                    fields);
            if (count == before) {
                throw file.refuse("the file holds no news");
            }
        }
    }

    /** How the files were understood, where the user could have meant something else. */
    public List<String> remarks() {
        return List.copyOf(remarks);
    }

    private News read(InputFile file, Values row) {
        List<String> symbols = symbols(file, row);
        // New York's clock is the later of the two.
        Market market = !symbols.isEmpty() && symbols.stream().allMatch(symbol -> Market.of(symbol) == Market.CN)
                ? Market.CN
                : Market.US;
        Stamp published = Stamps.read(row, TIME).requirePast(row.origin(), "the time", now);
        Instant publishedAt = published.instant(options.zoneFor(market));
        Instant knownAt = latest(row.isAbsent(KNOWN) ? published : row.stamp(KNOWN), market);
        if (knownAt.isBefore(publishedAt)) {
            throw row.origin().refuse("the news is known at " + knownAt + ", before it was published");
        }
        row.requiredText(TITLE);
        String title = Objects.requireNonNull(text(row, TITLE, News.LONGEST_LINE));
        String summary = text(row, SUMMARY, News.LONGEST_SUMMARY);
        String publisher = text(row, PUBLISHER, News.LONGEST_LINE);
        String url = text(row, URL, News.LONGEST_LINE);
        String id = Ids.of(
                symbols,
                publishedAt,
                title,
                Objects.toString(summary, ""),
                Objects.toString(publisher, ""),
                Objects.toString(url, ""));
        return new News(id, symbols, publishedAt, knownAt, title, summary, publisher, url);
    }

    private List<String> symbols(InputFile file, Values row) {
        List<String> symbols = BETWEEN_SYMBOLS
                .splitAsStream(Symbols.isAbsent(row, SYMBOLS) ? "" : row.text(SYMBOLS))
                .filter(word -> !word.isEmpty())
                .map(word -> Symbols.read(row.origin(), word))
                .distinct()
                .sorted()
                .toList();
        if (symbols.size() > MOST_SYMBOLS) {
            throw row.origin()
                    .refuse("the news names over " + MOST_SYMBOLS + " symbols; name none for news of the whole market");
        }
        if (symbols.isEmpty() && options.symbol() != null) {
            return List.of(options.symbolOf(file, row.origin(), ""));
        }
        if (symbols.isEmpty()) {
            remarks.add("news without a symbol concerns the whole market");
        }
        return symbols;
    }

    /** Midnight is how programs write a date whose time they don't know. */
    private Instant latest(Stamp stamp, Market market) {
        ZoneId zone = options.zoneFor(market);
        if (stamp.isMidnight()) {
            remarks.add("news without a time of day is known when its day ends");
            return Collections.max(
                    List.of(stamp.date().plusDays(1).atStartOfDay(zone).toInstant(), stamp.instant(zone)));
        }
        if (stamp.offset() == null) {
            remarks.add("times read in " + zone);
        }
        return stamp.instant(zone);
    }

    private static @Nullable String text(Values row, Field field, int longest) {
        String text = row.text(field).replace("\r\n", "\n").replace('\r', '\n').replace('\u00a0', ' ');
        if (text.length() > longest) {
            throw row.origin().refuse(field.name() + " is longer than " + longest + " characters");
        }
        return text.isEmpty() ? null : text;
    }
}
