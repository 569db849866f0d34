/** The candidate stocks, and their windows of prices. */
package dev.assay.suites.convfinre.market;
