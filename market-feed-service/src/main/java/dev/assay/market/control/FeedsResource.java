package dev.assay.market.control;

import dev.assay.contracts.Page;
import dev.assay.contracts.market.Action;
import dev.assay.contracts.market.FeedInfo;
import dev.assay.contracts.market.News;
import dev.assay.contracts.source.Bar;
import dev.assay.market.feeds.Feed;
import dev.assay.market.queries.BarRequest;
import dev.assay.market.queries.NewsRequest;
import dev.assay.platform.config.FeedConfig;
import dev.assay.platform.source.QueryParameters;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import java.util.List;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Starts, stops and reads feeds. No request can define one. */
@Path("/api/v1/feeds")
public class FeedsResource {
    private final Feeds feeds;

    FeedsResource(Feeds feeds) {
        this.feeds = feeds;
    }

    @GET
    public List<FeedInfo> listFeeds() {
        return feeds.all().stream().map(Feed::info).toList();
    }

    @GET
    @Path("{name}")
    public FeedInfo feed(String name) {
        return feeds.named(name).info();
    }

    @POST
    @Path("{name}/start")
    public FeedInfo startFeed(String name, @RestQuery @Nullable String speed) {
        Double times = QueryParameters.parse("speed", speed, "a number", Double::valueOf);
        FeedConfig.requireSpeed(times);
        feeds.named(name).start(times);
        FeedInfo started = feed(name);
        feeds.nudge(name);
        return started;
    }

    @POST
    @Path("{name}/stop")
    public FeedInfo stopFeed(String name) {
        feeds.named(name).stop();
        return feed(name);
    }

    @GET
    @Path("{name}/bars")
    public Page<Bar> feedBars(String name, @BeanParam BarRequest.Url query) {
        return feeds.named(name).bars(query.read());
    }

    @GET
    @Path("{name}/news")
    public Page<News> feedNews(String name, @BeanParam NewsRequest.Url query) {
        return feeds.named(name).news(query.read());
    }

    @GET
    @Path("{name}/actions")
    public List<Action> feedActions(String name) {
        return feeds.named(name).actions();
    }
}
