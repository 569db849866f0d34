package dev.assay.contracts.deletion;

/** The answer to a run's deletion, and the word of it to the other services. */
public record DeletedRun(String run) {}
