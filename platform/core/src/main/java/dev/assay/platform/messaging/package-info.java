/** Kafka: publishing, consuming in batches, dead letters and the setup of topics. */
package dev.assay.platform.messaging;
