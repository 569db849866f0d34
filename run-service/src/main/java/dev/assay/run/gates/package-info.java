/** Holds a gated run close to its scores, and stops it at the verdict that scoring-service reaches. */
package dev.assay.run.gates;
