package dev.assay.servers;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Kafka, PostgreSQL and Redis as detached processes on loopback. Callers that share a home must take turns. */
public final class LocalServers {
    private static final String PORTS = "ports.properties";
    private static final int ATTEMPTS = 3;

    private final Home home;
    private final Server kafka;
    private final Server postgres;
    private final Server redis;

    public LocalServers(Home home) {
        this(home, Map.of());
    }

    /** With further settings for Kafka, such as another listener. */
    public LocalServers(Home home, Map<String, String> kafkaSettings) {
        this.home = home;
        kafka = new Kafka(new Daemon(home, "kafka"), kafkaSettings);
        postgres = new Postgres(new Daemon(home, "postgres"));
        redis = new Redis(new Daemon(home, "redis"));
    }

    public List<Daemon> daemons() {
        return all().stream().map(Server::daemon).toList();
    }

    /**
     * Starts those that are not running, and returns when all are ready. If one fails, those that this call started
     * are stopped again. A server keeps its port unless another program has taken it.
     *
     * @param kafkaPort the port that the user chose for Kafka, which moves there if it runs elsewhere
     * @param starting hears the names of the servers that must be started, if any must
     */
    public Addresses start(@Nullable Integer kafkaPort, Consumer<List<String>> starting) throws IOException {
        Map<String, String> ports = home.read(PORTS);
        if (kafkaPort != null
                && !(kafka.daemon().isRunning() && kafkaPort.toString().equals(ports.get("kafka")))) {
            Ports.requireFree(kafkaPort, "ASSAY_KAFKA_PORT");
            kafka.stop();
            ports.put("kafka", kafkaPort.toString());
        }
        Addresses addresses = new Addresses(
                keep(ports, "kafka", kafka),
                keep(ports, "controller", kafka),
                keep(ports, "postgres", postgres),
                keep(ports, "redis", redis),
                home.secret("password"));
        home.write(PORTS, ports);
        List<Server> missing =
                all().stream().filter(server -> !server.daemon().isRunning()).toList();
        if (!missing.isEmpty()) {
            starting.accept(
                    missing.stream().map(server -> server.daemon().name()).toList());
        }
        try {
            inParallel(all(), server -> bringUp(server, addresses));
        } catch (IOException e) {
            inParallel(missing, Server::stop);
            throw e;
        }
        return addresses;
    }

    public void stop() throws IOException {
        inParallel(all(), Server::stop);
    }

    private List<Server> all() {
        return List.of(kafka, postgres, redis);
    }

    private static int keep(Map<String, String> ports, String name, Server server) {
        String kept = ports.get(name);
        boolean usable = kept != null && (server.daemon().isRunning() || Ports.isFree(Integer.parseInt(kept)));
        int port = kept != null && usable ? Integer.parseInt(kept) : Ports.free();
        ports.put(name, Integer.toString(port));
        return port;
    }

    /** Tries again, because what a killed server leaves behind, such as PostgreSQL's workers, takes a moment to go. */
    private static void bringUp(Server server, Addresses addresses) throws IOException {
        for (int attempt = 1; ; attempt++) {
            if (!server.daemon().isRunning()) {
                server.launch(addresses);
            }
            try {
                server.daemon().await(() -> server.isReady(addresses));
                return;
            } catch (IOException e) {
                if (attempt == ATTEMPTS || server.daemon().isRunning()) {
                    throw e;
                }
                Waiting.pause(Duration.ofSeconds(attempt));
            }
        }
    }

    private static void inParallel(List<Server> servers, Action action) throws IOException {
        CompletableFuture<?>[] tasks = servers.stream()
                .map(server -> CompletableFuture.runAsync(
                        () -> {
                            try {
                                action.apply(server);
                            } catch (IOException e) {
                                throw new CompletionException(e);
                            }
                        },
                        task -> new Thread(task).start()))
                .toArray(CompletableFuture<?>[]::new);
        try {
            CompletableFuture.allOf(tasks).join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof IOException cause ? cause : new IOException(e.getMessage(), e);
        }
    }

    private interface Action {
        void apply(Server server) throws IOException;
    }
}
