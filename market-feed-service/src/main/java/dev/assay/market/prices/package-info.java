/** Imported prices. */
package dev.assay.market.prices;
