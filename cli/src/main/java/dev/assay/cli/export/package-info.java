/** Writes a run's trials, report and rating sheets to files. */
package dev.assay.cli.export;
