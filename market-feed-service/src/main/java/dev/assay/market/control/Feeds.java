package dev.assay.market.control;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.Documents;
import dev.assay.contracts.Names;
import dev.assay.contracts.market.FeedInfo;
import dev.assay.market.MarketStore;
import dev.assay.market.feeds.Feed;
import dev.assay.market.live.LiveFeed;
import dev.assay.market.replay.Replays;
import dev.assay.market.vendors.Vendors;
import dev.assay.platform.async.Job;
import dev.assay.platform.async.Jobs;
import dev.assay.platform.async.Workers;
import dev.assay.platform.config.FeedConfig;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import jakarta.ws.rs.NotFoundException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** The feeds of the operator's models file, each with the job that moves it on. */
@Startup
@Singleton
class Feeds {
    private static final Duration PERIOD = Duration.ofMillis(500);

    private final Map<String, Feed> feeds = new TreeMap<>();
    private final Map<String, Job> turns = new ConcurrentHashMap<>();

    Feeds(
            @ConfigProperty(name = "assay.models.file") Optional<String> file,
            Replays replays,
            MarketStore store,
            Jobs jobs) {
        file.map(name -> Path.of(name).toAbsolutePath())
                .ifPresent(path -> read(path)
                        .forEach((name, config) -> feeds.put(
                                name,
                                config.kind() == FeedInfo.Kind.LIVE
                                        ? new LiveFeed(
                                                name,
                                                config,
                                                new Vendors(config, System.getenv(), path.resolveSibling("")),
                                                store)
                                        : replays.feed(name, config))));
        feeds.forEach((name, feed) -> turns.put(
                name,
                jobs.every(
                        PERIOD,
                        "feed '" + name + "'",
                        () -> Workers.call(feed::advance).invoke(more -> {
                            if (more) {
                                nudge(name);
                            }
                        }))));
    }

    Collection<Feed> all() {
        return feeds.values();
    }

    Feed named(String name) {
        Feed feed = feeds.get(Names.require("feed name", name));
        if (feed == null) {
            throw new NotFoundException(
                    BadInput.unknown("feed", name, feeds.keySet()).getMessage() + (feeds.isEmpty() ? "." : "")
                            + " Feeds are named in the models file (./assay up --models FILE), such as feeds: {" + name
                            + ": {kind: replay, prices: NAME, news: NAME}}");
        }
        return feed;
    }

    void nudge(String name) {
        Optional.ofNullable(turns.get(name)).ifPresent(Job::nudge);
    }

    private static Map<String, FeedConfig> read(Path path) {
        try {
            return FeedConfig.allIn(Documents.parse(Files.readString(path), path.toString()), path.toString());
        } catch (IOException e) {
            throw new BadInput("the models file " + path + " can't be read as UTF-8 text", e);
        }
    }
}
