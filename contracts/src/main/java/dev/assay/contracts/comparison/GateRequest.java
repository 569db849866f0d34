package dev.assay.contracts.comparison;

import org.jspecify.annotations.Nullable;

/**
 * The body of {@code POST /api/v1/gates}.
 *
 * @param run RUN, RUN:SUBJECT or RUN:SUBJECT:VARIANT
 * @param against the same; by default the approved run of the first one's name
 * @param commonItems lets the runs' corpora differ
 * @param policyFile what the commands in a refusal call the policy; it is never read
 */
public record GateRequest(
        String run,
        @Nullable String against,
        @Nullable Policy policy,
        @Nullable Boolean commonItems,
        @Nullable String policyFile,
        @Nullable Scope scope) {
    public Policy policyOrDefault() {
        return policy == null ? Policy.DEFAULT : policy;
    }
}
