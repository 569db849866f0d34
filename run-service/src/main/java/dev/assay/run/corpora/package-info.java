/** Builds, freezes, stores and moves corpora. */
package dev.assay.run.corpora;
