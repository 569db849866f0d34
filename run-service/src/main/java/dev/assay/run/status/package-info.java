/** The health of the whole installation, and its dead letters. */
package dev.assay.run.status;
