package dev.assay.run.gates;

import dev.assay.contracts.comparison.Gate;
import dev.assay.contracts.run.RunSpec;
import dev.assay.platform.records.Look;
import dev.assay.platform.storage.Tx;
import io.smallrye.mutiny.Uni;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How far a run's own gate is.
 *
 * @param whole whether the run has all its scores, so that the last look is due
 * @param look the one that gave the verdict
 * @param refusal why the run can't be gated
 * @param stopped whether either of those cut the run short
 * @param cut whether its begun calls were dropped too
 * @param seen how many of its scores have been looked at
 * @param trouble why the latest look failed
 */
public record GateState(
        boolean whole,
        @Nullable Look look,
        @Nullable String refusal,
        boolean stopped,
        boolean cut,
        long seen,
        @Nullable String trouble) {
    /** Empty for a run without a gate. */
    public static Uni<Optional<GateState>> of(Tx tx, String run, RunSpec spec) {
        return spec.gate() == null
                ? Uni.createFrom().item(Optional.empty())
                : tx.first(
                        "select whole, look, refusal, stopped, cut, seen, trouble from run.gate where run = $1",
                        row -> new GateState(
                                row.flag(0),
                                row.orNull(1, String.class) == null ? null : row.json(1, Look.class),
                                row.orNull(2, String.class),
                                row.flag(3),
                                row.flag(4),
                                row.number(5),
                                row.orNull(6, String.class)),
                        run);
    }

    public boolean isOpen() {
        return look == null && refusal == null;
    }

    /** Whether a look at a run with so many scores is still to come. */
    public boolean isBehind(long scores) {
        return isOpen() && trouble == null && seen < scores;
    }

    public Optional<Gate> result() {
        return Optional.ofNullable(look).map(Look::gate);
    }
}
