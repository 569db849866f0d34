/** Runs Kafka, PostgreSQL and Redis as child processes, for a local stack and for tests. */
package dev.assay.servers;
