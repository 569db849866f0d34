/** The health of an installation, and its dead letters. */
package dev.assay.contracts.status;
