/** Scores predictions, ablations and replays. */
package dev.assay.suites.mila.scoring;
