/** Estimators, confidence intervals and paired differences. */
package dev.assay.suites.statistics;
