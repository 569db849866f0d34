/** Comparisons, gates, policies and leaderboards. */
package dev.assay.contracts.comparison;
