/** Starts, stops and lists feeds. */
package dev.assay.market.control;
