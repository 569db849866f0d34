/** A seeded synthetic market, with its news. */
package dev.assay.market.synthetic;
