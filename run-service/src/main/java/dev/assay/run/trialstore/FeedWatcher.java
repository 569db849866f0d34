package dev.assay.run.trialstore;

import dev.assay.contracts.market.FeedReader;
import dev.assay.platform.async.Job;
import dev.assay.platform.async.Jobs;
import dev.assay.platform.async.Loops;
import dev.assay.platform.async.Workers;
import dev.assay.platform.engine.LaneId;
import dev.assay.run.RunStore;
import dev.assay.suites.stage.LiveFeed;
import io.quarkus.runtime.Startup;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.ZoneOffset;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.eclipse.microprofile.reactive.messaging.Incoming;

/**
 * Wakes the tasks of live runs. It compares each alarm with the feed as it stands, and a bar on the topic only says when
 * to look, so a lost, repeated or corrected bar can neither skip a turn nor double one.
 */
@Startup
@Singleton
class FeedWatcher {
    private static final Duration PERIOD = Duration.ofSeconds(2);

    /** A wait for a bar is looked at every minute in any case, so that no count can leave it asleep. */
    private static final String DUE = """
            select number, owner, lane from run.call_page p where feed = $1 and number <= $2
              and ($3 or until <= $4 or (bars is not null and (bars <> $5 or sent_at < now() - interval '1 minute')))
              and exists (select from run.run where id = p.owner and state in ('RUNNING', 'PAUSED'))
            order by number""";

    private final RunStore store;
    private final LaneTurns turns;
    private final FeedReader feeds;
    private final Job job;

    FeedWatcher(RunStore store, LaneTurns turns, FeedReader feeds, Jobs jobs) {
        this.store = store;
        this.turns = turns;
        this.feeds = feeds;
        this.job = jobs.every(PERIOD, "waking live episodes", this::wakeAll);
        turns.watchLiveTurns(job::nudge);
    }

    @Incoming("run-bars")
    Uni<Void> onBars(ConsumerRecords<String, byte[]> unused) {
        job.nudge();
        return Uni.createFrom().voidItem();
    }

    /** The feed's clock is read after the pages' numbers, so it is never earlier than a reply that it times. */
    private Uni<Void> wakeAll() {
        return store.transaction(tx ->
                        tx.counts("select feed, max(number) from run.call_page where feed is not null group by feed"))
                .chain(latest -> Loops.eachDespiteFailures(
                        latest.entrySet(),
                        feed -> Workers.call(() -> new LiveFeed(feeds, feed.getKey()))
                                .chain(now -> wake(now, feed.getValue()))));
    }

    private Uni<Void> wake(LiveFeed feed, long upTo) {
        return store.transaction(tx -> tx.list(
                        DUE,
                        row -> Map.entry(row.number(0), new LaneId(row.text(1), row.integer(2))),
                        feed.info().name(),
                        upTo,
                        feed.hasFinished(),
                        feed.now().atOffset(ZoneOffset.UTC),
                        feed.info().bars()))
                .chain(due -> Loops.eachDespiteFailures(due, page -> turns.wake(page.getValue(), page.getKey(), feed)));
    }
}
