package dev.assay.run.runs;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.comparison.Gate;
import dev.assay.contracts.comparison.GateSpec;
import dev.assay.contracts.inference.ModelInfo;
import dev.assay.contracts.run.GatedRun;
import dev.assay.contracts.run.RoleUsage;
import dev.assay.contracts.run.RunSpec;
import dev.assay.platform.records.Look;
import dev.assay.platform.storage.Tx;
import dev.assay.run.corpora.Selections;
import dev.assay.run.gates.GateState;
import dev.assay.run.gates.GateWatcher;
import dev.assay.run.trials.Selection;
import dev.assay.run.trialstore.Lane;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.NotFoundException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.security.SecureRandom;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** A run's own gate, from its start to what it saved. */
final class OwnGates {
    private OwnGates() {}

    /** The spec with a seed, and with the id of the run to beat, which a later approval must not change. */
    static Uni<RunSpec> pin(Tx tx, RunSpec spec) {
        GateSpec gate = spec.gate();
        if (gate == null) {
            return Uni.createFrom().item(spec);
        }
        // Small enough for any reader of JSON to hold exactly.
        long seed = gate.seed() == null ? new SecureRandom().nextLong() >>> 33 : gate.seed();
        String against = reference(gate, spec);
        String side = against.substring(runOf(against).length());
        return toBeat(tx, spec)
                .map(other -> spec.withGate(new GateSpec(
                        other.map(run -> run.id + side).orElse(null),
                        gate.policy(),
                        gate.scope(),
                        gate.commonItems(),
                        seed)));
    }

    /** Empty if the spec is compared with none. One that could not be beaten is refused. */
    static Uni<Optional<Run>> toBeat(Tx tx, RunSpec spec) {
        GateSpec gate = spec.gate();
        if (gate == null || !gate.policyOrDefault().compares()) {
            return Uni.createFrom().item(Optional.empty());
        }
        return Run.find(tx, runOf(reference(gate, spec)))
                .onFailure(NotFoundException.class)
                .transform(missing -> new BadInput("gate: " + missing.getMessage()))
                .map(other -> {
                    BadInput.refuseIf(
                            other.onlyBuilds() || !other.ranToItsEnd(),
                            "gate: run " + other.id + " has not run to its end, so nothing could get go against it");
                    BadInput.refuseIf(
                            !other.suite.equals(spec.suite()),
                            "gate: run " + other.id + " is of the suite " + other.suite + ", not " + spec.suite());
                    return Optional.of(other);
                });
    }

    /** For a run that has just been stored. */
    static Uni<Void> open(Tx tx, String run, RunSpec spec, Map<String, ModelInfo> models) {
        int concurrency = spec.subjects().stream()
                .flatMap(subject -> Stream.ofNullable(models.get(subject.name())))
                .mapToInt(ModelInfo::concurrency)
                .max()
                .orElse(0);
        return spec.gate() == null
                ? Uni.createFrom().voidItem()
                : GateWatcher.add(tx, run, against(spec.gate()).orElse(null), concurrency);
    }

    /** The run's items in the order in which it takes them. */
    static Uni<Selection> order(Tx tx, Run run, Selection items) {
        GateSpec gate = run.spec().gate();
        if (gate == null) {
            return Uni.createFrom().item(items);
        }
        return against(gate)
                .map(other ->
                        tx.session().get(Run.class, other).onItem().ifNull().continueWith(run))
                .orElse(Uni.createFrom().item(run))
                .chain(other -> Selections.shuffle(
                        tx,
                        items,
                        run.id,
                        Objects.requireNonNull(gate.seed()),
                        gate.takesClusters(run.draws(), other.draws())));
    }

    static GatedRun view(Run run, GateState state, List<Lane> lanes, List<RoleUsage> roles) {
        GateSpec gate = Objects.requireNonNull(run.spec().gate());
        Optional<Look> look = Optional.ofNullable(state.look());
        return new GatedRun(
                Objects.requireNonNull(gate.seed()),
                gate.against(),
                state.result().map(Gate::verdict).orElse(null),
                look.map(Look::items).orElse(null),
                look.map(Look::item).orElse(null),
                run.stoppedEarly && look.isPresent()
                        ? saving(
                                run.plan().orElseThrow().slots(),
                                gate.takesClusters(run.draws(), run.draws()),
                                lanes,
                                roles)
                        : null,
                state.refusal(),
                state.result().orElse(null));
    }

    /** A memory serves whole clusters, most of which a shuffle of items soon meets, so then none of its calls is saved. */
    private static GatedRun.Saving saving(long slots, boolean byCluster, List<Lane> lanes, List<RoleUsage> roles) {
        List<Lane> named = lanes.stream().filter(Lane::named).toList();
        long made = named.stream().mapToLong(Lane::total).sum();
        long unmade = slots * named.size() - made;
        double calls = 0;
        double usd = 0;
        for (Lane lane : named) {
            double times = lane.model().isEmpty() ? 0 : (double) (slots - lane.total()) / lane.total();
            calls += times * lane.replies().fresh();
            usd += times * lane.replies().usage().usd().doubleValue();
        }
        for (RoleUsage role : roles) {
            double times =
                    role.role().equals("judge") || (byCluster && role.role().equals("memory"))
                            ? (double) unmade / made
                            : 0;
            calls += times * role.calls();
            usd += times * role.usage().usd().doubleValue();
        }
        return new GatedRun.Saving(
                unmade, Math.round(calls), BigDecimal.valueOf(usd).setScale(4, RoundingMode.HALF_UP));
    }

    private static String reference(GateSpec gate, RunSpec spec) {
        return Objects.requireNonNullElse(gate.against(), spec.nameOrSuite() + Approvals.SUFFIX);
    }

    private static Optional<String> against(GateSpec gate) {
        return Optional.ofNullable(gate.against()).map(OwnGates::runOf);
    }

    /** Without its subject and variant. */
    private static String runOf(String reference) {
        return reference.split(":", -1)[0];
    }
}
