package dev.assay.testkit;

import dev.assay.servers.Addresses;
import dev.assay.servers.Connections;
import dev.assay.servers.Folders;
import dev.assay.servers.Home;
import dev.assay.servers.LocalServers;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** One real Kafka, PostgreSQL and Redis for all the tests of a JVM. They stop when it exits. */
public final class TestServers {
    private static @Nullable TestServers shared;

    private final Connections servers;
    private final AtomicInteger installations = new AtomicInteger();

    private TestServers(Connections servers) {
        this.servers = servers;
    }

    public static synchronized TestServers shared() {
        if (shared == null) {
            shared = new TestServers(Containers.engineAnswers() ? Containers.start() : startLocally());
        }
        return shared;
    }

    /** A database, a topic prefix and a Redis database that no other test uses. */
    public Installation newInstallation() {
        int number = installations.incrementAndGet();
        String name = "test" + number;
        try (Connection connection = DriverManager.getConnection(
                        "jdbc:" + servers.databaseUrl(), servers.databaseUser(), servers.databasePassword());
                Statement statement = connection.createStatement()) {
            statement.execute("create database " + name);
        } catch (SQLException e) {
            throw new IllegalStateException("could not create the database " + name, e);
        }
        return new Installation(
                new Connections(
                        servers.kafka(),
                        servers.databaseUrl().replaceFirst("[^/]+$", name),
                        servers.databaseUser(),
                        servers.databasePassword(),
                        servers.redis() + "/" + number),
                name);
    }

    private static Connections startLocally() {
        try {
            Home home = new Home(Files.createTempDirectory("assay-servers"));
            LocalServers local = new LocalServers(home);
            Addresses addresses = local.start(null, names -> {});
            Runtime.getRuntime().addShutdownHook(new Thread(() -> discard(local, home)));
            return addresses.connections();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void discard(LocalServers local, Home home) {
        try {
            local.stop();
            Folders.delete(home.root());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
