/** Corpora, with their items, manifests and audits. */
package dev.assay.contracts.corpus;
