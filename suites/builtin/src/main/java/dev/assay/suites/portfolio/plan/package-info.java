/** Checks its options, and splits a build into windows. */
package dev.assay.suites.portfolio.plan;
