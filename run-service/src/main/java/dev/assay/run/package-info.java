/** run-service, which keeps datasets, corpora, runs and schedules. */
package dev.assay.run;
