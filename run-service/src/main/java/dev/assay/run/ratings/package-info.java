/** Sheets on which people rate explanations. */
package dev.assay.run.ratings;
