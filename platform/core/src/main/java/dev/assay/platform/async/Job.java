package dev.assay.platform.async;

import dev.assay.platform.telemetry.Troubles;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Vertx;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Work that runs on a timer, and sooner when nudged, never twice at once in a replica. The timer alone must be enough:
 * a nudge is only there to cut the wait.
 */
public final class Job {
    private static final Logger LOG = Logger.getLogger(Job.class);

    private final Vertx vertx;
    private final Troubles troubles;
    private final String name;
    private final Supplier<Uni<?>> work;
    private final AtomicInteger wishes = new AtomicInteger();
    private volatile boolean active;

    Job(Vertx vertx, Troubles troubles, String name, Supplier<Uni<?>> work) {
        this.troubles = troubles;
        this.vertx = vertx;
        this.name = name;
        this.work = work;
    }

    /** Runs the work now, or once more after the turn that is under way. */
    public void nudge() {
        if (active && wishes.getAndIncrement() == 0) {
            vertx.runOnContext(unused -> turn());
        }
    }

    void start(Duration period) {
        active = true;
        vertx.setPeriodic(Math.min(period.toMillis(), Timers.longestPeriod().toMillis()), unused -> nudge());
        nudge();
    }

    void stop() {
        active = false;
    }

    private void turn() {
        int granted = wishes.get();
        Uni.createFrom()
                .deferred(() -> work.get().replaceWithVoid())
                .subscribe()
                .with(unused -> ended(granted, null), failure -> ended(granted, failure));
    }

    private void ended(int granted, @Nullable Throwable failure) {
        if (failure == null) {
            troubles.clear(this);
        } else if (active && troubles.raise(this, name, failure)) {
            LOG.warnf(failure, "%s failed, and is tried again until it works", name);
        }

        if (wishes.addAndGet(-granted) > 0 && active) {
            vertx.runOnContext(unused -> turn());
        }
    }
}
