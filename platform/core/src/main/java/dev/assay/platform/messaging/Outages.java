package dev.assay.platform.messaging;

import dev.assay.platform.telemetry.Troubles;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.function.Supplier;
import org.jboss.logging.Logger;

/** Waits out a server's outage, and reports it as a trouble meanwhile. */
@Singleton
public class Outages {
    private static final Logger LOG = Logger.getLogger(Outages.class);
    private static final Duration FIRST_WAIT = Duration.ofMillis(100);
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(5);

    private final Troubles troubles;

    Outages(Troubles troubles) {
        this.troubles = troubles;
    }

    /** Repeats the work until it succeeds, or fails for a fault in its data. */
    public Uni<Void> waitOut(String name, Supplier<Uni<Void>> work) {
        return Uni.createFrom()
                .deferred(work::get)
                .onFailure(failure -> !Faults.isInData(failure) && troubles.raise(work, name, failure))
                .invoke(outage -> LOG.warnf(outage, "%s failed, and is tried again until it works", name))
                .onFailure(failure -> !Faults.isInData(failure))
                .retry()
                .withBackOff(FIRST_WAIT, LONGEST_WAIT)
                .indefinitely()
                .onTermination()
                .invoke(() -> troubles.clear(work));
    }
}
