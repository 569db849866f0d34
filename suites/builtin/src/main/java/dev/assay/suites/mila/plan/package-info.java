/** Checks its options, and splits a build into investors' days. */
package dev.assay.suites.mila.plan;
