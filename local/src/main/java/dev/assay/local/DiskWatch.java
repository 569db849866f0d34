package dev.assay.local;

import dev.assay.contracts.Json;
import dev.assay.contracts.status.Disk;
import dev.assay.platform.async.Jobs;
import dev.assay.platform.async.Workers;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;

/** Has the home's servers started again once a full disk has room. In a cluster, its orchestrator does that. */
@Startup
@Singleton
class DiskWatch {
    private static final Duration PERIOD = Duration.ofMillis(500);

    /** A server may still be dying when room is made, so one restart is not enough. */
    private static final int RESTARTS = 3;

    private static final int TURNS_BETWEEN = 20;

    private int turnsLeft;

    DiskWatch(Jobs jobs) {
        Disk.own()
                .ifPresent(disk -> jobs.every(
                        PERIOD, "restarting servers after a full disk", () -> Workers.call(() -> watch(disk))));
    }

    private synchronized int watch(Disk disk) {
        if (disk.trouble().isPresent()) {
            turnsLeft = RESTARTS * TURNS_BETWEEN;
        } else if (turnsLeft > 0) {
            if (turnsLeft % TURNS_BETWEEN == 0) {
                restartServers();
            }
            turnsLeft--;
        }
        return turnsLeft;
    }

    private static void restartServers() {
        try {
            Process restart = new ProcessBuilder(Json.read(System.getProperty(Disk.RESTART), String[].class))
                    .inheritIO()
                    .start();
            if (restart.onExit().join().exitValue() != 0) {
                throw new IOException("one did not start; run ./assay up");
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e.getMessage(), e);
        }
    }
}
