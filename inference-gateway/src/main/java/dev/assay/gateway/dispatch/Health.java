package dev.assay.gateway.dispatch;

import dev.assay.gateway.models.Model;
import dev.assay.gateway.provider.Attempt;
import dev.assay.gateway.shared.Presence;
import dev.assay.gateway.shared.Replica;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Whether a model's provider is answering, as this replica sees it, and when it may next be probed. */
final class Health {
    private static final Logger LOG = Logger.getLogger(Health.class);

    /** A probe that hangs delays the recovery, so it gets the model's whole timeout only after shorter ones failed. */
    private static final Duration FIRST_PROBE_TIMEOUT = Duration.ofSeconds(20);

    private final Model model;
    private final Replica replica;
    private final Presence presence;
    private final Runnable probeAgain;

    private @Nullable String outage;
    private long answers;
    private long outages;
    private int failedProbes;
    private int timedOutProbes;
    private boolean probing;
    private boolean pausing;
    private long timer = -1;

    Health(Model model, Replica replica, Presence presence, Runnable probeAgain) {
        this.model = model;
        this.replica = replica;
        this.presence = presence;
        this.probeAgain = probeAgain;
    }

    Optional<String> outage() {
        return Optional.ofNullable(outage);
    }

    boolean isDown() {
        return outage != null;
    }

    /** How many calls have been answered so far. */
    long answers() {
        return answers;
    }

    /** How many outages have begun so far. */
    long outages() {
        return outages;
    }

    boolean mayProbe() {
        return !probing && !pausing;
    }

    /** Returns the probe's timeout. */
    Duration startProbe() {
        probing = true;
        Duration patience = FIRST_PROBE_TIMEOUT.multipliedBy(1L << Math.min(timedOutProbes, 16));
        return Collections.min(List.of(patience, model.config().callTimeout()));
    }

    void endProbe() {
        probing = false;
    }

    void up() {
        answers++;
        if (outage != null) {
            LOG.infof("the model %s answers again", model.name());
            forget();
        }
    }

    void down(Attempt.Failed probe) {
        if (outage == null) {
            outages++;
            LOG.warnf("the model %s is down, and its requests wait: %s", model.name(), probe.message());
        }
        outage = probe.message();
        timedOutProbes += probe.cause() == Attempt.Cause.TIMEOUT ? 1 : 0;
        pausing = true;
        long wait = Strikes.waitMillis(
                ++failedProbes, probe.hint(), ThreadLocalRandom.current().nextDouble());
        timer = replica.after(wait, () -> {
            pausing = false;
            probeAgain.run();
        });
    }

    /** Ends the outage, because it is over or because no request waits for it. */
    void forget() {
        if (outage != null) {
            presence.endOutage(model.name());
        }
        replica.vertx().cancelTimer(timer);
        outage = null;
        failedProbes = 0;
        timedOutProbes = 0;
        pausing = false;
    }
}
