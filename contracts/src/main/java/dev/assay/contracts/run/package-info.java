/** Specs, runs, their trials and their estimates. */
package dev.assay.contracts.run;
