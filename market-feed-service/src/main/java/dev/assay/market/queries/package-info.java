/** Queries for what was known at a given time. */
package dev.assay.market.queries;
