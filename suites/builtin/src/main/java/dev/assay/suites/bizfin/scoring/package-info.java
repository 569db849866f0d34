/** The scorers of its tasks, and the classes of error. */
package dev.assay.suites.bizfin.scoring;
