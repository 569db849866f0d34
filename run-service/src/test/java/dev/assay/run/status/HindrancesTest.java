package dev.assay.run.status;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.contracts.Service;
import dev.assay.contracts.status.Status;
import dev.assay.platform.records.Heartbeat;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class HindrancesTest {
    private static final Set<Service> NEEDED = Set.of(Service.RUN, Service.SCORING);

    private static Status alive(List<String> troubles, Service... services) {
        List<Heartbeat> beats = List.of(new Heartbeat("one", List.of(services), troubles, false));
        return Status.of(
                Stream.of(Service.values())
                        .map(service -> Heartbeat.stage(service, beats, Map.of()))
                        .toList(),
                Map.of(),
                0,
                List.of());
    }

    private static List<String> after(int secondsApart, Status... statuses) {
        Hindrances seen = Hindrances.NONE;
        for (int i = 0; i < statuses.length; i++) {
            seen = seen.then(statuses[i], Set.of(), Instant.EPOCH.plusSeconds((long) i * secondsApart));
        }
        return seen.of("run", NEEDED);
    }

    @Test
    void aServiceThatStaysDownIsNamedIfTheRunNeedsIt() {
        Status down = alive(List.of(), Service.RUN);

        assertThat(after(10, down, down)).containsExactly("scoring-service is down");
        assertThat(after(10, down, down, alive(List.of(), Service.RUN, Service.SCORING)))
                .isEmpty();
    }

    @Test
    void aStageThatHasYetToSendItsFirstHeartbeatIsNot() {
        Status starting = alive(List.of(), Service.RUN);

        assertThat(after(10, starting)).isEmpty();
        assertThat(after(1, starting, starting, starting)).isEmpty();
    }

    @Test
    void aTroubleThatLastsIsNamedOnce() {
        Status troubled = alive(List.of("Redis fails"), Service.values());

        assertThat(after(10, alive(List.of(), Service.values()), troubled)).isEmpty();
        assertThat(after(10, troubled, troubled)).containsExactly("Redis fails");
    }

    @Test
    void aServersOutageIsNamedAtOnce() {
        assertThat(after(10, Status.of(List.of(), Map.of(), 0, List.of("Kafka is down"))))
                .containsExactly("Kafka is down");
    }

    @Test
    void aDeadLetterConcernsOnlyItsOwnRun() {
        Hindrances seen = Hindrances.NONE.then(alive(List.of(), Service.values()), Set.of("one"), Instant.EPOCH);

        assertThat(seen.of("one", NEEDED)).singleElement().asString().contains("dead-letters");
        assertThat(seen.of("other", NEEDED)).isEmpty();
    }
}
