/**
 * What a run's trials do on the engine: solvers say how a trial proceeds, responders answer it, and a check has a judge
 * grade it. Nothing here knows SQL or Kafka, so estimates, audits and tests run the same code in memory.
 */
package dev.assay.run.trials;
