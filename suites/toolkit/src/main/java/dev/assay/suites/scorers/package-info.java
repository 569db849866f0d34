/** Reads the answer in a reply, and the scorers that suites share. */
package dev.assay.suites.scorers;
