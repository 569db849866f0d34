package dev.assay.run.runs;

import dev.assay.contracts.corpus.Manifest;
import dev.assay.contracts.run.Draws;
import dev.assay.contracts.run.RunSpec;
import dev.assay.platform.storage.Tx;
import io.smallrye.mutiny.Uni;
import java.util.Optional;

/**
 * What a forecast needs of the run that a spec is gated against.
 *
 * @param errors the share of its named subjects' trials
 */
public record RunToBeat(String run, Manifest manifest, long items, Draws draws, double errors) {
    /** Empty if the spec is compared with none. It refuses what a start would. */
    public static Uni<Optional<RunToBeat>> of(Tx tx, RunSpec spec) {
        return OwnGates.pin(tx, spec)
                .chain(pinned -> Optional.ofNullable(pinned.gate())
                        .flatMap(OwnGates::against)
                        .map(id -> Run.find(tx, id)
                                .chain(run -> RunProgress.of(tx, run)
                                        .map(progress -> Optional.of(new RunToBeat(
                                                id,
                                                run.manifest(),
                                                run.plan().orElseThrow().items().size(),
                                                run.draws(),
                                                (double) progress.trials().error()
                                                        / progress.trials().total())))))
                        .orElse(Uni.createFrom().item(Optional.empty())));
    }
}
