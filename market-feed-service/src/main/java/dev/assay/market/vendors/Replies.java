package dev.assay.market.vendors;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.calendars.Interval;
import dev.assay.calendars.Slot;
import dev.assay.contracts.Ids;
import dev.assay.contracts.market.News;
import dev.assay.contracts.source.Bar;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalQuery;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jspecify.annotations.Nullable;

/** Turns what vendors send into facts. One entry that makes no sense is passed over, so that it holds up no other. */
final class Replies {
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cs}]+");
    private static final Pattern NUMBER = Pattern.compile("\\d{1,30}(?:\\.\\d{1,30})?(?:[eE][-+]?\\d{1,2})?");

    private Replies() {}

    /** The fields are open, high, low, close and volume. A bar needs its close. */
    static Optional<Bar> bar(String symbol, Interval interval, Slot slot, List<JsonNode> fields, int sharesAUnit) {
        BigDecimal volume = number(fields.get(4))
                .map(units -> units.multiply(BigDecimal.valueOf(sharesAUnit)).stripTrailingZeros())
                .orElse(null);
        return positive(fields.get(3))
                .map(close -> Bar.of(
                        symbol,
                        interval,
                        slot,
                        positive(fields.get(0)).orElse(null),
                        positive(fields.get(1)).orElse(null),
                        positive(fields.get(2)).orElse(null),
                        close,
                        volume));
    }

    static Optional<BigDecimal> positive(JsonNode value) {
        return number(value).filter(number -> number.signum() > 0);
    }

    static <T> Optional<T> time(String text, DateTimeFormatter format, TemporalQuery<T> kind) {
        try {
            return Optional.of(format.parse(text, kind));
        } catch (DateTimeException unreadable) {
            return Optional.empty();
        }
    }

    /** An edited headline under the same link is the same news. Markup is dropped. */
    static Optional<News> news(
            List<String> symbols,
            Instant publishedAt,
            String title,
            String summary,
            String publisher,
            String url,
            String vendorsId) {
        String headline = cut(Jsoup.parse(title).text(), News.LONGEST_LINE);
        String id = Ids.of(symbols, vendorsId.isBlank() ? headline : vendorsId);
        return headline.isEmpty()
                ? Optional.empty()
                : Optional.of(new News(
                        id,
                        symbols,
                        publishedAt,
                        publishedAt,
                        headline,
                        orNull(cut(Jsoup.parse(summary).text(), News.LONGEST_SUMMARY)),
                        orNull(cut(publisher, News.LONGEST_LINE)),
                        orNull(cut(url, News.LONGEST_LINE))));
    }

    /** On one line, and fit to be stored. */
    static String cut(String text, int longest) {
        return UNPRINTABLE
                .matcher(text.substring(0, Math.min(text.length(), longest)))
                .replaceAll(" ")
                .strip();
    }

    private static Optional<BigDecimal> number(JsonNode value) {
        return Optional.of(value.asText())
                .filter(NUMBER.asMatchPredicate())
                .map(text -> new BigDecimal(text).stripTrailingZeros());
    }

    private static @Nullable String orNull(String text) {
        return text.isEmpty() ? null : text;
    }
}
