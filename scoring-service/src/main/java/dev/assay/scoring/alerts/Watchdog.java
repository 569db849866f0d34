package dev.assay.scoring.alerts;

import dev.assay.platform.async.Jobs;
import dev.assay.platform.async.Loops;
import dev.assay.platform.storage.Tx;
import dev.assay.scoring.ScoringStore;
import io.quarkus.runtime.Startup;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.OffsetDateTime;

/** Raises the alert for a missed tick while run-service is down, and so can't report it. */
@Startup
@Singleton
class Watchdog {
    private static final Duration PERIOD = Duration.ofSeconds(5);

    /** Twice what run-service gives a tick, so that its own report, which knows the cause, comes first. */
    private static final String OVERDUE = """
            select schedule, due from scoring.monitor m where due < now() - interval '10 minutes'
              and not exists (select from scoring.schedule_report where schedule = m.schedule)
            for update skip locked""";

    /** A replica that has just started may not have read the reports that came while it was down. */
    private static final Duration CATCHING_UP = Duration.ofMinutes(1);

    private final Monitors monitors;
    private final long started = System.nanoTime();

    private record Overdue(String schedule, OffsetDateTime due) {}

    Watchdog(ScoringStore store, Monitors monitors, Jobs jobs) {
        this.monitors = monitors;
        jobs.every(
                PERIOD,
                "looking for overdue ticks",
                () -> System.nanoTime() - started < CATCHING_UP.toNanos()
                        ? Uni.createFrom().voidItem()
                        : store.transaction(this::look));
    }

    private Uni<Void> look(Tx tx) {
        return tx.list(OVERDUE, row -> new Overdue(row.text(0), row.get(1, OffsetDateTime.class)))
                .chain(all -> Loops.each(
                        all,
                        overdue -> monitors.change(
                                tx,
                                overdue.schedule(),
                                monitor -> tx.execute(
                                                "update scoring.monitor set due = null where schedule = $1",
                                                overdue.schedule())
                                        .invoke(() -> monitor.noWordOfTick(
                                                overdue.due().toInstant())))));
    }
}
