/** Scores each answer once. */
package dev.assay.scoring.scores;
