/** Scores, metrics and findings. */
package dev.assay.contracts.score;
