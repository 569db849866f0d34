/** What the gateway's replicas share in Redis: leases, the journal and the cache. */
package dev.assay.gateway.shared;
