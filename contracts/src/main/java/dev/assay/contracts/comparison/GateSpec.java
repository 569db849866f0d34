package dev.assay.contracts.comparison;

import dev.assay.contracts.run.Draws;
import org.jspecify.annotations.Nullable;

/**
 * The key {@code gate} of a run's spec: the run is judged as it goes, and stops at the verdict.
 *
 * @param against RUN, RUN:SUBJECT or RUN:SUBJECT:VARIANT; by default the approved run of the spec's name
 * @param commonItems lets the runs' corpora differ
 * @param seed of the order in which items are taken; by default a fresh one
 */
public record GateSpec(
        @Nullable String against,
        @Nullable Policy policy,
        @Nullable Scope scope,
        @Nullable Boolean commonItems,
        @Nullable Long seed) {
    public Policy policyOrDefault() {
        return policy == null ? Policy.DEFAULT : policy;
    }

    /** Whether it takes whole clusters in turn, given the draws of the run and of the one to beat. */
    public boolean takesClusters(Draws own, Draws other) {
        return scope == Scope.POPULATION || own.steerClusters() || other.steerClusters();
    }

    public GateRequest requestFor(String run) {
        return new GateRequest(run, against, policy, commonItems, null, scope);
    }
}
