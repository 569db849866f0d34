package dev.assay.contracts.run;

/** How many of a run's events were published again, on each topic. */
public record Replay(String run, long scores, long metrics, long runs) {}
