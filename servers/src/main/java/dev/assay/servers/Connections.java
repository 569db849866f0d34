package dev.assay.servers;

import java.util.Map;

/** What a service must be told to reach its servers. */
public record Connections(
        String kafka, String databaseUrl, String databaseUser, String databasePassword, String redis) {
    /** Two partitions are enough to exercise every path, and quick to create. */
    public Map<String, String> environment() {
        return Map.of(
                "KAFKA_BOOTSTRAP_SERVERS", kafka,
                "ASSAY_DB_URL", databaseUrl,
                "ASSAY_DB_USER", databaseUser,
                "ASSAY_DB_PASSWORD", databasePassword,
                "QUARKUS_REDIS_HOSTS", redis,
                "ASSAY_TOPICS_PARTITIONS", "2");
    }
}
