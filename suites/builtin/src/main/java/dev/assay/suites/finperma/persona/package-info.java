/** Draws investors from a population. */
package dev.assay.suites.finperma.persona;
