/** Removes the scores of deleted runs. */
package dev.assay.scoring.deletion;
