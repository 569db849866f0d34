/** Deletes runs and corpora, and finds the copies of a source. */
package dev.assay.run.deletion;
