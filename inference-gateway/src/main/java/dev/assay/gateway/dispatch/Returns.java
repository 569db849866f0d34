package dev.assay.gateway.dispatch;

import dev.assay.platform.messaging.Event;
import io.smallrye.mutiny.Uni;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jboss.logging.Logger;

/**
 * Sends results back to their callers: at once while they are few, and a period's worth together while they are many.
 * Every later stage spends a transaction on each batch, and gets its batches as they are made here.
 */
final class Returns {
    static final long PERIOD_MILLIS = 50;
    static final int FEW_A_PERIOD = 10;
    private static final Logger LOG = Logger.getLogger(Returns.class);

    private final Function<List<Event>, Uni<Void>> publisher;
    private final Consumer<Runnable> afterPeriod;
    private final List<Event> gathered = new ArrayList<>();
    private int inPeriod;
    private boolean many;
    private int unacknowledged;

    Returns(Function<List<Event>, Uni<Void>> publisher, Consumer<Runnable> afterPeriod) {
        this.publisher = publisher;
        this.afterPeriod = afterPeriod;
    }

    void add(Event result) {
        if (inPeriod++ == 0 && !many) {
            afterPeriod.accept(this::endPeriod);
        }
        gathered.add(result);
        if (!many && inPeriod <= FEW_A_PERIOD) {
            send();
        }
    }

    /** Whether Kafka has taken, or failed to take, every result. */
    boolean isIdle() {
        return gathered.isEmpty() && unacknowledged == 0;
    }

    private void endPeriod() {
        many = inPeriod > FEW_A_PERIOD;
        inPeriod = 0;
        if (many) {
            afterPeriod.accept(this::endPeriod);
        }
        if (!gathered.isEmpty()) {
            send();
        }
    }

    private void send() {
        List<Event> batch = List.copyOf(gathered);
        gathered.clear();
        unacknowledged++;
        Uni.createFrom()
                .deferred(() -> publisher.apply(batch))
                .onTermination()
                .invoke(() -> unacknowledged--)
                .subscribe()
                .with(
                        sent -> {},
                        failure -> LOG.warnf(
                                "%d results wait for their requests to come again: %s", batch.size(), failure));
    }
}
