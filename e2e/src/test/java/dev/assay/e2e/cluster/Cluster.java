package dev.assay.e2e.cluster;

import dev.assay.contracts.Documents;
import dev.assay.contracts.Service;
import dev.assay.servers.Folders;
import dev.assay.servers.Ports;
import dev.assay.testkit.Installation;
import dev.assay.testkit.Repository;
import dev.assay.testkit.ServiceProcess;
import io.vertx.core.Vertx;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The packaged services as processes on loopback, each with what the manifests give its pod and nothing else. */
public final class Cluster {
    public final Manifests production = Manifests.of("production");

    private final Path folder = Files.createTempDirectory("assay-cluster");
    private final Path usage = Repository.root().resolve("e2e/target/logs/cluster-usage.tsv");
    private final SecuredServers servers = new SecuredServers(folder);
    private final Vertx vertx = Vertx.vertx();
    private final Map<Service, Balancer> balancers = new EnumMap<>(Service.class);
    private final List<Replica> started = new ArrayList<>();
    private final String models;

    /** @param keys the Secret assay-model-keys */
    public Cluster(String models, Map<String, String> keys) throws IOException {
        this.models = models;
        servers.secrets.put("assay-model-keys", keys);
        servers.secrets.put(
                "assay-auth",
                Kubelet.texts(Documents.parse(Commands.output("deploy/k8s/secrets"), "secrets")
                        .get("stringData")));
        for (Service service : Service.values()) {
            balancers.put(service, new Balancer(vertx));
        }
        Files.createDirectories(usage.getParent());
        Files.writeString(usage, "");
    }

    public void startServers() throws Exception {
        // The servers would outlive a test that is interrupted.
        Runtime.getRuntime().addShutdownHook(new Thread(this::stop));
        servers.start(production);
    }

    /** Starts one more replica of each, and returns when all are ready. */
    public List<Replica> add(Manifests overlay, Service... services) throws IOException {
        List<Replica> added = new ArrayList<>();
        for (Service service : services) {
            Map<String, String> environment =
                    kubelet(overlay).environment(service, Files.createTempDirectory(folder, "pod"));
            added.add(new Replica(service, ServiceProcess.launch(service.module(), environment)));
        }
        started.addAll(added);
        for (Replica replica : added) {
            replica.process().awaitReady();
            balancers.get(replica.service()).ready.add(replica);
        }
        noteUsage("started");
        return added;
    }

    /** Asks the oldest replica of each to stop, and returns when they have. */
    public void removeOldest(Service... services) {
        List<Replica> leaving = new ArrayList<>();
        for (Service service : services) {
            leaving.add(balancers.get(service).ready.remove(0));
        }
        leaving.forEach(replica -> replica.process().handle().destroy());
        leaving.forEach(replica -> replica.process().close());
    }

    public void kill(Service... services) {
        for (Service service : services) {
            replicas(service).forEach(replica -> replica.process().kill());
            balancers.get(service).ready.clear();
        }
    }

    public List<Replica> replicas(Service service) {
        return List.copyOf(balancers.get(service).ready);
    }

    /** All that were ever started. */
    public List<Replica> started() {
        return List.copyOf(started);
    }

    /** Where the Ingress sends a resource of the API. */
    public URI ingress(String resource) {
        return URI.create("http://"
                + balancers.get(production.route("/api/v1/" + resource)).link.address());
    }

    public String adminToken() {
        return servers.secrets.get("assay-auth").get("admin-token");
    }

    /** The settings of a Kafka client for one of the manifests' users. */
    public Map<String, Object> kafkaAs(String user) {
        return servers.kafkaClient(
                user,
                servers.secrets.get(user).get("password"),
                servers.secrets.get("assay-cluster-ca-cert").get("ca.crt"));
    }

    public Installation installation() {
        return servers.installation();
    }

    public Signals signals() {
        return new Signals(this, kubelet(production), servers);
    }

    /** Adds a line for each running replica to e2e/target/logs/cluster-usage.tsv. */
    public void noteUsage(String when) throws IOException {
        for (Service service : Service.values()) {
            for (Replica replica : replicas(service)) {
                Files.writeString(usage, when + "\t" + replica.usage() + "\n", StandardOpenOption.APPEND);
            }
        }
    }

    public void stop() {
        started.forEach(replica -> replica.process().kill());
        vertx.close();
        try {
            if (Files.exists(folder)) {
                servers.stop();
                Folders.delete(folder);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Kubelet kubelet(Manifests overlay) {
        Map<String, String> addresses = new HashMap<>(servers.addresses());
        addresses.put("0.0.0.0", Ports.HOST);
        balancers.forEach((service, balancer) -> {
            String name = Manifests.nameOf(service);
            addresses.put(
                    name + ":" + overlay.named("Service", name).at("/spec/ports/0/port"), balancer.link.address());
        });
        return new Kubelet(overlay, servers.secrets, addresses, models);
    }
}
