package dev.assay.platform.records;

import dev.assay.contracts.Service;
import dev.assay.contracts.status.Status.Health;
import dev.assay.contracts.status.Status.Stage;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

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

    /** A service as its recent heartbeats show it, each replica's in the order in which it sent them. */
    public static Stage stage(Service service, List<Heartbeat> recent, Map<String, Long> backlog) {
        Map<String, Heartbeat> alive = new HashMap<>();
        recent.stream()
                .filter(beat -> beat.services().contains(service))
                .forEach(beat -> alive.merge(beat.replica(), beat, (old, next) -> old.leaving() ? old : next));
        alive.values().removeIf(Heartbeat::leaving);
        List<String> troubles = alive.values().stream()
                .flatMap(beat -> beat.troubles().stream())
                .distinct()
                .sorted()
                .toList();
        Health health = alive.isEmpty() ? Health.DOWN : troubles.isEmpty() ? Health.UP : Health.TROUBLED;
        return new Stage(service.module(), health, alive.size(), backlog, troubles);
    }
}
