/** The command that runs a suite's study of its data. */
package dev.assay.cli.studies;
