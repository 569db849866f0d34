/** Keeps the scores and metrics that scoring-service publishes. */
package dev.assay.run.results;
