/** Where a run's lanes and trials are stored, how their turns are taken, and how trials are read back. */
package dev.assay.run.trialstore;
