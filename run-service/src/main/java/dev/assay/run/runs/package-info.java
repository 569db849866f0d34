/** A run's life: its commands, its changes of state and how it is shown. */
package dev.assay.run.runs;
