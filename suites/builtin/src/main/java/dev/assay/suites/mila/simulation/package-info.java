/** Simulated traders, for a corpus without real trades. */
package dev.assay.suites.mila.simulation;
