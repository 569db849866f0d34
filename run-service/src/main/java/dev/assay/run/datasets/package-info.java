/** Imported datasets. */
package dev.assay.run.datasets;
