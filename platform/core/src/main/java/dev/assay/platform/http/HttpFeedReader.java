package dev.assay.platform.http;

import com.fasterxml.jackson.core.type.TypeReference;
import dev.assay.contracts.Names;
import dev.assay.contracts.Urls;
import dev.assay.contracts.market.Action;
import dev.assay.contracts.market.FeedInfo;
import dev.assay.contracts.market.FeedReader;
import dev.assay.contracts.market.News;
import dev.assay.contracts.market.NewsQuery;
import dev.assay.contracts.source.Bar;
import dev.assay.contracts.source.BarQuery;
import jakarta.inject.Singleton;
import java.util.List;

@Singleton
class HttpFeedReader implements FeedReader {
    private final ServiceClient client;

    HttpFeedReader(ServiceClient client) {
        this.client = client;
    }

    @Override
    public FeedInfo feed(String name) {
        return client.get("market", path(name), new TypeReference<>() {});
    }

    @Override
    public List<Bar> bars(String feed, BarQuery query) {
        return client.pages("market", path(feed) + "/bars?" + MarketQueries.of(query), new TypeReference<>() {});
    }

    @Override
    public List<News> news(String feed, NewsQuery query) {
        return client.pages("market", path(feed) + "/news?" + MarketQueries.of(query), new TypeReference<>() {});
    }

    @Override
    public List<Action> actions(String feed) {
        return client.get("market", path(feed) + "/actions", new TypeReference<>() {});
    }

    private static String path(String feed) {
        return "feeds/" + Urls.encode(Names.require("feed name", feed));
    }
}
