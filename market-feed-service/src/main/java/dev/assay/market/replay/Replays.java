package dev.assay.market.replay;

import dev.assay.market.MarketStore;
import dev.assay.market.actions.ActionSources;
import dev.assay.market.feeds.Feed;
import dev.assay.market.news.NewsSources;
import dev.assay.market.prices.Prices;
import dev.assay.platform.config.FeedConfig;
import jakarta.inject.Singleton;

/** Makes the feeds that play imported or synthetic data. */
@Singleton
public class Replays {
    final MarketStore store;
    final Programmes programmes;
    final Prices prices;
    final NewsSources news;
    final ActionSources actions;

    Replays(MarketStore store, Programmes programmes, Prices prices, NewsSources news, ActionSources actions) {
        this.store = store;
        this.programmes = programmes;
        this.prices = prices;
        this.news = news;
        this.actions = actions;
    }

    public Feed feed(String name, FeedConfig config) {
        return new Replay(name, config, this);
    }
}
