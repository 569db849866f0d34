package dev.assay.contracts.status;

import dev.assay.contracts.Service;
import java.time.Duration;
import java.util.List;

/**
 * A replica's word that it is alive, every few seconds.
 *
 * @param services one, or all six in the local stack
 * @param troubles what keeps failing in it
 * @param leaving its last, as it stops
 */
public record Heartbeat(String replica, List<Service> services, List<String> troubles, boolean leaving) {
    public static final Duration PERIOD = Duration.ofSeconds(5);

    /** A replica that has been silent for this long counts as gone. */
    public static final Duration SILENCE = Duration.ofSeconds(30);
}
