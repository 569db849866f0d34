package dev.assay.market.feeds;

import dev.assay.contracts.Page;
import dev.assay.contracts.market.Action;
import dev.assay.contracts.market.FeedInfo;
import dev.assay.contracts.market.News;
import dev.assay.contracts.source.Bar;
import dev.assay.market.queries.BarRequest;
import dev.assay.market.queries.NewsRequest;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A configured feed. Every method blocks, and any replica may call it. */
public interface Feed {
    FeedInfo info();

    void start(@Nullable Double speed);

    void stop();

    /** Publishes what is due, if it is running. Returns whether more is due at once. */
    boolean advance();

    Page<Bar> bars(BarRequest request);

    Page<News> news(NewsRequest request);

    List<Action> actions();
}
