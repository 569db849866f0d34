/** Generates new items for its tasks, each with a proof of its gold. */
package dev.assay.suites.bizfin.fresh;
