/** Imported splits and dividends. */
package dev.assay.market.actions;
