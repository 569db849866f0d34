/** Imported trade logs. */
package dev.assay.persona.trades;
