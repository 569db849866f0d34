package dev.assay.testkit;

import dev.assay.servers.Connections;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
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

    /** Drops this installation's keys, as a Redis does that has lost its disk. */
    public void wipeRedis() throws IOException {
        tellRedis("FLUSHDB");
    }

    /** For a command whose answer is OK. */
    public void tellRedis(String command) throws IOException {
        URI redis = URI.create(connections.redis());
        try (Socket socket = new Socket(redis.getHost(), redis.getPort())) {
            String login = redis.getUserInfo() == null
                    ? ""
                    : "AUTH " + redis.getUserInfo().replace(':', ' ') + "\r\n";
            String choice =
                    redis.getPath().isEmpty() ? "" : "SELECT " + redis.getPath().substring(1) + "\r\n";
            String commands = login + choice + command + "\r\nQUIT\r\n";
            socket.getOutputStream().write(commands.getBytes(StandardCharsets.UTF_8));
            String answer = new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            if (!answer.equals("+OK\r\n".repeat((int) commands.lines().count()))) {
                throw new IOException("Redis refused " + command + ": " + answer);
            }
        }
    }

    public Connection openDatabase() throws SQLException {
        return DriverManager.getConnection(
                "jdbc:" + connections.databaseUrl(), connections.databaseUser(), connections.databasePassword());
    }
}
