/** Holds calls to a quota's concurrency and rates, across replicas. */
package dev.assay.gateway.quota;
