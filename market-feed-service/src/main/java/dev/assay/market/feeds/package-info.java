/** What every kind of feed does, and the events that it publishes. */
package dev.assay.market.feeds;
