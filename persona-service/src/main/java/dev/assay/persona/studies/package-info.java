/** Runs a suite's studies. */
package dev.assay.persona.studies;
