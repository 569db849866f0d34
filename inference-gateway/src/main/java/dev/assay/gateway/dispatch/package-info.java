/** Takes requests from their topic to their results: queues, retries and outages. */
package dev.assay.gateway.dispatch;
