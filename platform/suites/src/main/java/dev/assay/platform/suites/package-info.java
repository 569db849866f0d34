/** Loads the suites in the operator's jars, in the services that host suites. */
package dev.assay.platform.suites;
