/** market-feed-service, which keeps prices, actions and news, and publishes feeds. */
package dev.assay.market;
