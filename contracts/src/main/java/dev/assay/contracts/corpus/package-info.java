/** Corpora, their manifests and audits, and the records of a build. */
package dev.assay.contracts.corpus;
