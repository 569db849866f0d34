package dev.assay.suites.stage;

import dev.assay.contracts.market.Action;
import dev.assay.contracts.market.FeedInfo;
import dev.assay.contracts.market.FeedReader;
import dev.assay.contracts.market.News;
import dev.assay.contracts.market.NewsQuery;
import dev.assay.contracts.source.Bar;
import dev.assay.contracts.source.BarQuery;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A feed at one moment. Trials that are woken together share one, so they see the same facts and read each once. */
public final class LiveFeed {
    private final FeedReader reader;
    private final FeedInfo info;
    private final Map<BarQuery, List<Bar>> bars = new ConcurrentHashMap<>();
    private final Map<NewsQuery, List<News>> news = new ConcurrentHashMap<>();
    private final Map<String, List<Action>> actions = new ConcurrentHashMap<>();

    public LiveFeed(FeedReader reader, String name) {
        this.reader = reader;
        this.info = reader.feed(name);
    }

    public FeedInfo info() {
        return info;
    }

    public Instant now() {
        return info.now();
    }

    /** Nothing more will come, and its clock stands still for good. */
    public boolean hasFinished() {
        return info.state() == FeedInfo.State.FINISHED;
    }

    public List<Bar> bars(List<String> symbols, LocalDate from) {
        return bars.computeIfAbsent(new BarQuery(symbols, from, null, now()), query -> reader.bars(info.name(), query));
    }

    public List<News> news(List<String> symbols, Instant since) {
        return news.computeIfAbsent(new NewsQuery(symbols, since, now()), query -> reader.news(info.name(), query));
    }

    public List<Action> actions() {
        return actions.computeIfAbsent(info.name(), reader::actions);
    }
}
