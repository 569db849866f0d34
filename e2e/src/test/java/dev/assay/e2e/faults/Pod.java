package dev.assay.e2e.faults;

import dev.assay.contracts.Service;
import dev.assay.e2e.cluster.Balancer;
import dev.assay.e2e.cluster.Replica;
import dev.assay.servers.Ports;
import dev.assay.servers.Readiness;
import dev.assay.testkit.ServiceProcess;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One replica's place, kept filled as Kubernetes would. It notes each process that ended without being killed. */
final class Pod {
    final Service service;
    private final String name;
    private final Balancer balancer;
    private final Map<String, String> environment;
    private final List<String> exits = new ArrayList<>();
    private Replica replica;
    private boolean killed = true;
    private int starts;

    Pod(Service service, int number, Balancer balancer, Map<String, String> environment) {
        this.service = service;
        this.name = service.module() + "-" + number;
        this.balancer = balancer;
        this.environment = new HashMap<>(environment);
        this.environment.put("QUARKUS_HTTP_PORT", Integer.toString(Ports.free()));
    }

    synchronized void start() {
        starts++;
        killed = false;
        environment.put(
                "JAVA_TOOL_OPTIONS", "-Dmp.messaging.connector.smallrye-kafka.client-id-prefix=" + clientPrefix());
        replica = new Replica(service, ServiceProcess.launch(service.module(), Map.copyOf(environment)));
    }

    synchronized void kill() {
        if (!killed) {
            noteExit();
            killed = true;
            balancer.ready.remove(replica);
            replica.process().kill();
        }
    }

    /** Restarts a process that has ended by itself, and sends requests to one that has become ready. */
    synchronized void tend() {
        if (killed) {
            return;
        }
        if (noteExit()) {
            balancer.ready.remove(replica);
            start();
        } else if (!isReady() && Readiness.isReady(replica.process().url())) {
            balancer.ready.add(replica);
        }
    }

    synchronized boolean isReady() {
        return balancer.ready.contains(replica);
    }

    synchronized Replica replica() {
        return replica;
    }

    /** Starts the ids of this very process's consumers. */
    synchronized String clientPrefix() {
        return name + "." + starts + ".";
    }

    synchronized List<String> exits() {
        return List.copyOf(exits);
    }

    private boolean noteExit() {
        boolean ended = !replica.process().isAlive();
        if (ended) {
            exits.add(name + " exited by itself; see " + replica.process().log());
        }
        return ended;
    }
}
