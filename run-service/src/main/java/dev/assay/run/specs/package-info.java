/** Checks a spec against its suite and the configured models. */
package dev.assay.run.specs;
