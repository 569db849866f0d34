/** Imported sources, and the reader through which suites get them. */
package dev.assay.contracts.source;
