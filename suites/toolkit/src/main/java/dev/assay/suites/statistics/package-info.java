/** The statistics that suites, audits and ratings share with scoring-service, which has the rest. */
package dev.assay.suites.statistics;
