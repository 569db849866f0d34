package dev.assay.contracts.market;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * News that a feed published: one event for each of its symbols, all with one {@code id}.
 *
 * @param symbol absent for news of the whole market
 */
public record NewsEvent(
        String feed,
        @Nullable String symbol,
        String id,
        List<String> symbols,
        Instant publishedAt,
        Instant knownAt,
        String title,
        @Nullable String summary,
        @Nullable String publisher,
        @Nullable String url) {
    public static NewsEvent of(String feed, @Nullable String symbol, News news) {
        return new NewsEvent(
                feed,
                symbol,
                news.id(),
                news.symbols(),
                news.publishedAt(),
                news.knownAt(),
                news.title(),
                news.summary(),
                news.publisher(),
                news.url());
    }
}
