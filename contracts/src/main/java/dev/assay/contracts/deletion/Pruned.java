package dev.assay.contracts.deletion;

import java.util.List;

/** The ids of the runs and the hashes of the corpora that were deleted for their age, or in a dry run would be. */
public record Pruned(List<String> runs, List<String> corpora, boolean dryRun) {}
