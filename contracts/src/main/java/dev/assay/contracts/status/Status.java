package dev.assay.contracts.status;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.assay.contracts.Service;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How an installation is doing.
 *
 * @param stages none while Kafka is down
 * @param runs how many runs are building, running and paused; empty while PostgreSQL is down
 * @param deadLetters those that have been neither replayed nor discarded
 * @param outages the servers that are down and a full disk, which hold up every run; absent if there are none
 */
public record Status(
        boolean healthy,
        List<Stage> stages,
        Map<String, Long> runs,
        long deadLetters,
        @Nullable List<String> outages) {
    public static Status of(List<Stage> stages, Map<String, Long> runs, long deadLetters, List<String> outages) {
        return new Status(
                outages.isEmpty() && stages.stream().allMatch(stage -> stage.health() == Health.UP),
                stages,
                runs,
                deadLetters,
                outages.isEmpty() ? null : outages);
    }

    public List<String> outagesOrNone() {
        return outages == null ? List.of() : outages;
    }

    /** What holds up work that needs these services. */
    public List<String> hindrances(Set<Service> needed) {
        List<String> names = needed.stream().map(Service::module).toList();
        return Stream.concat(
                        outagesOrNone().stream(),
                        stages.stream()
                                .filter(stage -> names.contains(stage.name()))
                                .flatMap(stage -> stage.health() == Health.DOWN
                                        ? Stream.of(stage.name() + " is down")
                                        : stage.troubles().stream()))
                .distinct()
                .toList();
    }

    public enum Health {
        @JsonProperty("up")
        UP,
        /** It is alive, but something in it keeps failing. */
        @JsonProperty("troubled")
        TROUBLED,
        @JsonProperty("down")
        DOWN
    }

    /**
     * One service.
     *
     * @param backlog by topic, the records that it has yet to handle
     */
    public record Stage(String name, Health health, int replicas, Map<String, Long> backlog, List<String> troubles) {}
}
