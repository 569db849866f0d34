/** The sections that the audit of any corpus has. */
package dev.assay.run.corpora.audit;
