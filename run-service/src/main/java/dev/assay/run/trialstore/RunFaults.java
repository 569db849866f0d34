package dev.assay.run.trialstore;

import dev.assay.platform.messaging.Faults;
import dev.assay.platform.storage.Tx;
import dev.assay.run.RunStore;
import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Faults that a timer meets in one run, and would meet for ever. They are stored, so that the run stops and says why. */
public final class RunFaults {
    private RunFaults() {}

    /** A timer's turn at a run. */
    public static Uni<Void> transaction(RunStore store, String run, Function<Tx, Uni<Void>> work) {
        return Faults.confirmed(store.transaction(work))
                .onFailure(Faults::isInData)
                .call(fault -> note(store, run, fault));
    }

    static Uni<Void> note(RunStore store, String run, Throwable fault) {
        return store.transaction(tx -> tx.execute(
                "insert into run.fault select id, $2 from run.run where id = $1 on conflict do nothing",
                run,
                Faults.describe(fault)));
    }

    public static Uni<List<String>> runs(Tx tx) {
        return tx.list("select run from run.fault", row -> row.text(0));
    }

    public static Uni<Optional<String>> take(Tx tx, String run) {
        return tx.first("delete from run.fault where run = $1 returning cause", row -> row.text(0), run);
    }
}
