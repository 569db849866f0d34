/** Checks its options, and splits a build into investors. */
package dev.assay.suites.convfinre.plan;
