/** Comparisons, gates and leaderboards. */
package dev.assay.scoring.comparisons;
