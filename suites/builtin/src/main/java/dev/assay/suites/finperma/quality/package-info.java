/** The checks that narrated sessions and finished items must pass. */
package dev.assay.suites.finperma.quality;
