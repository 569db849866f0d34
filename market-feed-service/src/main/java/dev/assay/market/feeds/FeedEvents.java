package dev.assay.market.feeds;

import dev.assay.contracts.Ids;
import dev.assay.contracts.Topic;
import dev.assay.contracts.market.BarEvent;
import dev.assay.contracts.market.News;
import dev.assay.contracts.market.NewsEvent;
import dev.assay.contracts.source.Bar;
import dev.assay.platform.messaging.Event;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A feed's facts as records of the public topics. Each replay of the same data has its own edition, and so its own ids. */
public record FeedEvents(String feed, String edition) {
    private static final String WHOLE_MARKET = "*";

    public Event bar(Bar bar, int revision) {
        return Event.of(
                Topic.BARS,
                bar.symbol(),
                Ids.of(feed, edition, bar.symbol(), bar.start(), revision),
                BarEvent.of(feed, bar, revision));
    }

    /** One for each of its symbols that the feed has; a feed without symbols has them all. */
    public List<Event> news(News news, List<String> symbols) {
        if (news.symbols().isEmpty()) {
            return List.of(news(news, WHOLE_MARKET, null));
        }
        return news.symbols().stream()
                .filter(symbol -> symbols.isEmpty() || symbols.contains(symbol))
                .map(symbol -> news(news, symbol, symbol))
                .toList();
    }

    private Event news(News news, String key, @Nullable String symbol) {
        return Event.of(
                Topic.NEWS,
                key,
                Ids.of(feed, edition, news.id(), news.knownAt(), key),
                NewsEvent.of(feed, symbol, news));
    }
}
