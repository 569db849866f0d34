package dev.assay.platform.records;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.contracts.Service;
import dev.assay.contracts.status.Status;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class HeartbeatTest {
    @Test
    void aStageIsAsItsLivingReplicasLastSaid() {
        Heartbeat well = beat("a", false);
        Heartbeat ill = beat("a", false, "no database");

        assertThat(stage(ill, well, beat("b", false)))
                .extracting(Status.Stage::health, Status.Stage::replicas)
                .containsExactly(Status.Health.UP, 2);
        assertThat(stage(well, ill, beat("b", false)))
                .extracting(Status.Stage::health, Status.Stage::troubles)
                .containsExactly(Status.Health.TROUBLED, List.of("no database"));
    }

    @Test
    void aStageIsDownWhenItsReplicasAreSilentOrHaveLeft() {
        assertThat(stage(new Heartbeat("other", List.of(Service.RUN), List.of(), false))
                        .health())
                .isEqualTo(Status.Health.DOWN);
        // A beat that was under way may follow the last.
        assertThat(stage(beat("a", false), beat("a", true), beat("a", false)).health())
                .isEqualTo(Status.Health.DOWN);
    }

    private static Heartbeat beat(String replica, boolean leaving, String... troubles) {
        return new Heartbeat(replica, List.of(Service.SCORING), List.of(troubles), leaving);
    }

    private static Status.Stage stage(Heartbeat... beats) {
        return Heartbeat.stage(Service.SCORING, List.of(beats), Map.of());
    }
}
