/** Imported news. */
package dev.assay.market.news;
