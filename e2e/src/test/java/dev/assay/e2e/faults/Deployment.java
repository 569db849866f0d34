package dev.assay.e2e.faults;

import dev.assay.contracts.Service;
import dev.assay.e2e.cluster.Balancer;
import dev.assay.e2e.cluster.Link;
import dev.assay.e2e.pipeline.Api;
import dev.assay.servers.Addresses;
import dev.assay.servers.Connections;
import dev.assay.servers.Daemon;
import dev.assay.servers.Folders;
import dev.assay.servers.Home;
import dev.assay.servers.LocalServers;
import dev.assay.servers.Ports;
import dev.assay.servers.Waiting;
import dev.assay.testkit.Installation;
import io.vertx.core.Vertx;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Stream;

/** Two replicas of each service, and servers of their own. Every connection that a service makes passes a link. */
final class Deployment implements AutoCloseable {
    static final int REPLICAS = 2;

    final List<Pod> pods = new CopyOnWriteArrayList<>();
    private final Vertx vertx = Vertx.vertx();
    private final Home home = new Home(Files.createTempDirectory("assay-faults"));
    private final Map<Service, Balancer> balancers = new EnumMap<>(Service.class);
    private final ScheduledExecutorService kubelet = Executors.newSingleThreadScheduledExecutor();
    private final Map<String, Link> links;
    private final LocalServers servers;
    private final Installation installation;
    private boolean closed;

    Deployment(URI provider) throws IOException {
        // Kafka tells its clients where to connect, so the services get a listener that names the link.
        int direct = Ports.free();
        int linked = Ports.free();
        Link kafka = new Link(vertx, linked);
        servers = new LocalServers(
                home,
                Map.of(
                        "listeners", "LINKED://%s:%d".formatted(Ports.HOST, linked),
                        "advertised.listeners",
                                "PLAINTEXT://%s:%d,LINKED://%s".formatted(Ports.HOST, direct, kafka.address()),
                        "listener.security.protocol.map", "PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT,LINKED:PLAINTEXT"));
        // The servers would outlive a command that is interrupted.
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
        Addresses addresses = servers.start(direct, names -> {});
        installation = new Installation(addresses.connections(), "assay");
        links = Map.of(
                Fault.KAFKA, kafka,
                Fault.POSTGRES, new Link(vertx, addresses.postgresPort()),
                Fault.REDIS, new Link(vertx, addresses.redisPort()),
                Fault.PROVIDER, new Link(vertx, provider.getPort()));
        Stream.of(Service.values()).forEach(service -> balancers.put(service, new Balancer(vertx)));
    }

    /** Launches the services, with the models file that the function makes for the provider's link. */
    void start(Function<Link, String> models) throws IOException {
        Connections direct = installation.connections();
        Map<String, String> environment = new Installation(
                        new Connections(
                                links.get(Fault.KAFKA).address(),
                                links.get(Fault.POSTGRES).reroute(direct.databaseUrl()),
                                direct.databaseUser(),
                                direct.databasePassword(),
                                links.get(Fault.REDIS).reroute(direct.redis())),
                        installation.topicPrefix())
                .environment();
        Path file = Files.writeString(home.root().resolve("models.yaml"), models.apply(links.get(Fault.PROVIDER)));
        environment.put("ASSAY_MODELS_FILE", file.toString());
        // By default, a silenced database would hold up all work for the next thirty faults.
        environment.put("ASSAY_DB_SILENCE", "20");
        balancers.forEach(
                (service, balancer) -> environment.put("ASSAY_URLS_" + service, "http://" + balancer.link.address()));
        for (Service service : Service.values()) {
            for (int number = 0; number < REPLICAS; number++) {
                pods.add(new Pod(service, number, balancers.get(service), environment));
            }
        }
        pods.forEach(Pod::start);
        var unused = kubelet.scheduleWithFixedDelay(() -> pods.forEach(Pod::tend), 0, 500, TimeUnit.MILLISECONDS);
    }

    /** The way to the servers that passes no link. */
    Installation installation() {
        return installation;
    }

    /** It goes to a ready replica, and passes no link. */
    Api api() {
        return new Api(resource -> balancers
                .get(List.of("feeds", "prices").contains(resource) ? Service.MARKET : Service.RUN)
                .next()
                .orElseThrow(() -> new IllegalStateException("no replica is ready"))
                .process()
                .url());
    }

    Pod pod(String module, int replica) {
        return pods.stream()
                .filter(pod -> pod.service.module().equals(module))
                .toList()
                .get(replica);
    }

    List<Link> links(String name) {
        return name.equals(Fault.HTTP)
                ? balancers.values().stream().map(balancer -> balancer.link).toList()
                : List.of(links.get(name));
    }

    /** As {@code kill -9}, of PostgreSQL's workers too. */
    void killServer(String name) {
        Daemon daemon = new Daemon(home, name);
        ProcessHandle server = daemon.pid()
                .flatMap(ProcessHandle::of)
                .orElseThrow(() -> new IllegalStateException(name + " exited by itself; see " + daemon.log()));
        Stream.concat(Stream.of(server), server.descendants()).toList().forEach(ProcessHandle::destroyForcibly);
        if (!Waiting.until(Duration.ofSeconds(30), () -> !daemon.isRunning())) {
            throw new IllegalStateException(name + " outlived its kill");
        }
    }

    /** Returns when all are ready again. */
    void restartServers() throws IOException {
        servers.start(null, names -> {});
    }

    @Override
    public synchronized void close() {
        if (closed) {
            return;
        }
        closed = true;
        kubelet.shutdownNow();
        pods.forEach(Pod::kill);
        vertx.close();
        try {
            servers.stop();
            Folders.delete(home.root());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
