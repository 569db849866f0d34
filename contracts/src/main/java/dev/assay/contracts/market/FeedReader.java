package dev.assay.contracts.market;

import dev.assay.contracts.source.Bar;
import dev.assay.contracts.source.BarQuery;
import java.util.List;

/**
 * Reads a feed from market-feed-service. Calls block. An unknown feed or symbol is {@code BadInput}; any other
 * exception is an outage.
 *
 * <p>No read gives a fact from after the feed's present, and what was once read as of a past time never changes.
 */
public interface FeedReader {
    /** A live run takes the time from here, never from its own machine. */
    FeedInfo feed(String name);

    /**
     * Bars as first published, without later corrections, in order of symbol and start. They include history from
     * before the feed began. A live bar's {@code knownAt} is when the feed received it.
     */
    List<Bar> bars(String feed, BarQuery query);

    /** In order of {@code knownAt}, then id. */
    List<News> news(String feed, NewsQuery query);

    /** The known splits and dividends that the feed's prices don't include, in order of ex-date, symbol and type. */
    List<Action> actions(String feed);
}
