/** What made a run's numbers: its models, prompts, scorers and generator. */
package dev.assay.contracts.provenance;
