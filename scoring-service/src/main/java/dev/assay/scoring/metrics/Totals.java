package dev.assay.scoring.metrics;

import dev.assay.contracts.Json;
import dev.assay.platform.async.Loops;
import dev.assay.platform.messaging.Inbox;
import dev.assay.platform.records.RunTotal;
import dev.assay.platform.storage.Deletions;
import dev.assay.scoring.ScoringStore;
import dev.assay.suites.Suites;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.Objects;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.eclipse.microprofile.reactive.messaging.Incoming;

/** Takes run-service's word for how many answers each run has. */
@Singleton
class Totals {
    private final Inbox inbox;
    private final ScoringStore store;
    private final MetricTimer timer;

    Totals(Inbox inbox, ScoringStore store, MetricTimer timer) {
        this.inbox = inbox;
        this.store = store;
        this.timer = timer;
    }

    @Incoming("scoring-totals")
    Uni<Void> onTotals(ConsumerRecords<String, byte[]> records) {
        return inbox.accept(
                records,
                RunTotal.class,
                totals -> Loops.each(totals, this::announce).invoke(timer::nudge));
    }

    private Uni<Void> announce(RunTotal total) {
        // An unknown suite would otherwise fail the timer for ever.
        Objects.requireNonNull(Suites.named(total.suite()));
        // A total that is sent again asks for the final metrics again. Their fold is in a fixed order, so they are the
        // same.
        return store.transaction(tx -> Deletions.unlessDeleted(
                tx,
                total.run(),
                () -> tx.execute(
                        """
                insert into scoring.run as old (id, announcement, total) values ($1, $2, $3)
                on conflict (id) do update set total = least(old.total, $3), finalised = old.finalised and not $4,
                            announcement = case when $3 < old.total then $2 else old.announcement end""", total.run(), Json.write(total), total.total(), Boolean.TRUE.equals(total.resent()))));
    }
}
