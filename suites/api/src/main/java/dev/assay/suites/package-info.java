/** The registry in which services look suites up. */
package dev.assay.suites;
