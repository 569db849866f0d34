/** Stores what made each run's numbers. */
package dev.assay.run.provenance;
