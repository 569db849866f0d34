/** Turns the API's results into documents, and renders those as text, Markdown or JUnit XML. */
package dev.assay.reports;
