package dev.assay.platform.procedure;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.inference.InferenceResult;
import dev.assay.contracts.inference.Step;
import dev.assay.platform.storage.Tx;
import dev.assay.platform.window.Work;
import io.smallrye.mutiny.Uni;
import java.util.List;

/** What a service supplies to run procedures that end with an {@code O}. */
public interface Host<O> {
    /**
     * Takes a procedure one step further. It must not throw: a failure is an outcome.
     *
     * @param note what the procedure was started with
     */
    Step<O> advance(String note, JsonNode state, List<InferenceResult> results);

    /** Is shown each result once, as it arrives, with its procedure's id as its note. */
    default Uni<Void> book(Tx tx, List<Work.Settled> results) {
        return Uni.createFrom().voidItem();
    }

    /** Stores an outcome, once, in the transaction that ends the procedure. */
    Uni<Void> finish(Tx tx, String note, O outcome);
}
