/** Turns the API's results into documents, and renders those. */
package dev.assay.cli.report;
