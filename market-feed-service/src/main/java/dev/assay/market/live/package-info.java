/** Feeds that poll a vendor, within its quota. */
package dev.assay.market.live;
