package dev.assay.testkit;

import dev.assay.servers.Connections;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;

/** One Assay's share of the test servers. */
public record Installation(Connections connections, String topicPrefix) {
    /** The bootstrap servers. */
    public String kafka() {
        return connections.kafka();
    }

    /** The variables that point a service here, in a map that the caller may add to. */
    public Map<String, String> environment() {
        Map<String, String> environment = new HashMap<>(connections.environment());
        environment.put("ASSAY_TOPICS_PREFIX", topicPrefix);
        return environment;
    }

    public Connection openDatabase() throws SQLException {
        return DriverManager.getConnection(
                "jdbc:" + connections.databaseUrl(), connections.databaseUser(), connections.databasePassword());
    }
}
