/** Feeds that play stored data back on a clock of their own. */
package dev.assay.market.replay;
