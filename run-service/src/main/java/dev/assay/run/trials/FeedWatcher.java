package dev.assay.run.trials;

import dev.assay.contracts.market.FeedReader;
import dev.assay.platform.async.Job;
import dev.assay.platform.async.Jobs;
import dev.assay.platform.async.Loops;
import dev.assay.platform.async.Workers;
import dev.assay.platform.window.Accounts;
import dev.assay.run.RunStore;
import dev.assay.suites.stage.LiveFeed;
import io.quarkus.runtime.Startup;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.eclipse.microprofile.reactive.messaging.Incoming;

/**
 * Wakes the episodes of live runs. It compares each wait with the feed as it stands, and a bar on the topic only says
 * when to look, so a lost, repeated or corrected bar can neither skip a turn nor double one.
 */
@Startup
@Singleton
class FeedWatcher {
    private static final Duration PERIOD = Duration.ofSeconds(2);

    private final RunStore store;
    private final Errands errands;
    private final FeedReader feeds;
    private final Job job;

    FeedWatcher(RunStore store, Errands errands, FeedReader feeds, Jobs jobs) {
        this.store = store;
        this.errands = errands;
        this.feeds = feeds;
        this.job = jobs.every(PERIOD, "waking live episodes", this::wakeAll);
        errands.watchEndings(job::nudge);
    }

    @Incoming("run-bars")
    Uni<Void> onBars(ConsumerRecords<String, byte[]> unused) {
        job.nudge();
        return Uni.createFrom().voidItem();
    }

    /** The feed's clock is read after the waits' numbers, so it is never earlier than a reply that it times. */
    private Uni<Void> wakeAll() {
        return store.transaction(Waiting::feeds)
                .chain(latest -> Loops.eachDespiteFailures(
                        latest.entrySet(),
                        feed -> Workers.call(() -> new LiveFeed(feeds, feed.getKey()))
                                .chain(now -> wake(now, feed.getValue()))));
    }

    private Uni<Void> wake(LiveFeed feed, long upTo) {
        AtomicLong after = new AtomicLong();
        return Loops.whileTrue(() -> store.transaction(tx -> Waiting.due(tx, feed, after.get(), upTo))
                .call(due -> Loops.each(due, stored -> wake(stored, feed).invoke(() -> after.set(stored.number()))))
                .map(due -> !due.isEmpty()));
    }

    /** The step reads the feed, so it is worked out under no lock, and stored only by the replica that ends the wait. */
    private Uni<Void> wake(Waiting.Stored stored, LiveFeed feed) {
        Playing playing = stored.waiting().next();
        return Workers.call(() -> stored.waiting().step(feed))
                .chain(step -> store.transaction(tx -> Accounts.hold(tx, playing.run())
                        .chain(() -> Waiting.end(tx, stored.number()))
                        .chain(ours -> ours
                                ? errands.start(tx, playing, step)
                                : Uni.createFrom().voidItem())));
    }
}
