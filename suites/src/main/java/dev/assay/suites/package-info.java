/** The benchmarks, a package each, and what they share. They know no framework. */
package dev.assay.suites;
