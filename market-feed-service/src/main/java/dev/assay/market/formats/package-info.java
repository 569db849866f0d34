/** Reads the files in which vendors and users give market data. */
package dev.assay.market.formats;
