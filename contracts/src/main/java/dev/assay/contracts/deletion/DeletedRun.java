package dev.assay.contracts.deletion;

import org.jspecify.annotations.Nullable;

/**
 * The answer to a run's deletion, and the word of it to the other services.
 *
 * @param build for the services alone: the id of the run's own build, which may have called models too
 */
public record DeletedRun(String run, @Nullable String build) {}
