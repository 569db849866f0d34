/** What an import may do to a dataset's rows: masking, dropping duplicates and review. */
package dev.assay.run.datasets.preparation;
