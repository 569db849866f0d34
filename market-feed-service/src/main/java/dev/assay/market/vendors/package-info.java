/** The protocols of market data vendors. */
package dev.assay.market.vendors;
