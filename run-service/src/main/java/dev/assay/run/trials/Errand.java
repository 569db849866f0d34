package dev.assay.run.trials;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Ids;
import dev.assay.contracts.inference.InferenceResult;
import dev.assay.contracts.inference.Step;
import dev.assay.platform.storage.Tx;
import io.smallrye.mutiny.Uni;
import java.util.List;

/** What one of a run's procedures is for. It is stored as the procedure's note. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
@JsonSubTypes({
    @JsonSubTypes.Type(value = Judging.class, name = Judging.KIND),
    @JsonSubTypes.Type(value = FollowingUp.class, name = FollowingUp.KIND),
    @JsonSubTypes.Type(value = Recalling.class, name = Recalling.KIND),
    @JsonSubTypes.Type(value = Conversing.class, name = Conversing.KIND),
    @JsonSubTypes.Type(value = Playing.class, name = Playing.KIND)
})
sealed interface Errand permits Judging, FollowingUp, Recalling, Conversing, Playing {

    /** What a procedure leaves to be stored. */
    interface Ending {
        Uni<Void> store(Tx tx, Errands errands);
    }

    /** The kind and the variant lead, so that a call's cost can be booked by its procedure's id alone. */
    static String id(String kind, String variant, Object... parts) {
        return kind + "/" + variant + "/" + Ids.of(parts);
    }

    /** For one that serves a single trial, whose trace its calls then join. */
    static String id(String kind, Trial trial) {
        return kind + "/" + trial.variant() + "/" + trial.id();
    }

    String id();

    String run();

    /** Errands that differ in it never share a cached reply. */
    default int sample() {
        return 0;
    }

    Step<Ending> advance(JsonNode state, List<InferenceResult> results);

    Ending fail(String cause);
}
