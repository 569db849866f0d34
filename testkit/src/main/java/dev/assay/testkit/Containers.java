package dev.assay.testkit;

import dev.assay.servers.Connections;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.testcontainers.DockerClientFactory;
import org.testcontainers.containers.GenericContainer;
import org.testcontainers.kafka.KafkaContainer;
import org.testcontainers.lifecycle.Startables;
import org.testcontainers.postgresql.PostgreSQLContainer;

/** The servers from Testcontainers, which removes them when the JVM exits. */
final class Containers {
    private static final int REDIS_PORT = 6379;

    private Containers() {}

    /** Testcontainers is slow and loud when it finds no engine, so it is asked only where there is a sign of one. */
    static boolean engineAnswers() {
        String home = System.getProperty("user.home");
        boolean sign = System.getenv("DOCKER_HOST") != null
                || Stream.of(
                                Path.of("/var/run/docker.sock"),
                                Path.of(System.getenv().getOrDefault("XDG_RUNTIME_DIR", home), "docker.sock"),
                                Path.of(home, ".docker/run/docker.sock"),
                                Path.of(home, ".docker/desktop/docker.sock"),
                                Path.of(home, ".testcontainers.properties"))
                        .anyMatch(Files::exists);
        return sign && DockerClientFactory.instance().isDockerAvailable();
    }

    static Connections start() {
        KafkaContainer kafka =
                new KafkaContainer("apache/kafka:4.1.2").withEnv("KAFKA_AUTO_CREATE_TOPICS_ENABLE", "false");
        PostgreSQLContainer postgres = new PostgreSQLContainer("postgres:17")
                .withEnv("POSTGRES_INITDB_ARGS", "--encoding=UTF8 --locale=C")
                .withCommand("postgres", "--max_connections=300");
        GenericContainer<?> redis = new GenericContainer<>("redis:7");
        redis.withExposedPorts(REDIS_PORT).withCommand("redis-server", "--databases", "256");
        Startables.deepStart(kafka, postgres, redis).join();
        return new Connections(
                kafka.getBootstrapServers(),
                "postgresql://" + postgres.getHost() + ":" + postgres.getMappedPort(PostgreSQLContainer.POSTGRESQL_PORT)
                        + "/postgres",
                postgres.getUsername(),
                postgres.getPassword(),
                "redis://" + redis.getHost() + ":" + redis.getMappedPort(REDIS_PORT));
    }
}
