package dev.assay.market.queries;

import dev.assay.contracts.Page;
import dev.assay.contracts.market.News;
import dev.assay.contracts.market.NewsQuery;
import dev.assay.platform.source.QueryParameters;
import dev.assay.platform.tables.Symbols;
import java.time.Instant;
import java.util.List;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** One page of a query for news, which comes in order of {@code knownAt} and then id. */
public record NewsRequest(NewsQuery query, Position after, int limit) {
    public static final int LARGEST_PAGE = 500;

    /** The query of a URL. */
    public record Url(
            @RestQuery List<String> symbol,
            @RestQuery @Nullable String since,
            @RestQuery @Nullable String asOf,
            @RestQuery @Nullable String after,
            @RestQuery @Nullable String limit) {
        public NewsRequest read() {
            return new NewsRequest(
                    new NewsQuery(
                            symbol.stream().map(Symbols::normal).toList(),
                            Parameters.time("since", since),
                            Parameters.time("asOf", asOf)),
                    Position.parse(after),
                    QueryParameters.limit(limit, LARGEST_PAGE));
        }
    }

    /** The same request, put to a feed that has only these symbols (any, if there are none) and has come only so far. */
    public NewsRequest within(List<String> symbols, Instant present) {
        Instant asOf = query.asOf() == null || query.asOf().isAfter(present) ? present : query.asOf();
        return new NewsRequest(
                new NewsQuery(query.symbols().isEmpty() ? symbols : query.symbols(), query.since(), asOf),
                after,
                limit);
    }

    public boolean includes(News news) {
        long time = news.knownAt().toEpochMilli();
        return query.includes(news)
                && (time > after.time() || (time == after.time() && news.id().compareTo(after.key()) > 0));
    }

    public Page<News> page(List<News> news) {
        return Position.page(
                news, limit, each -> new Position(each.id(), each.knownAt().toEpochMilli()));
    }
}
