package dev.assay.e2e.faults;

import static org.awaitility.Awaitility.await;

import dev.assay.e2e.cluster.Link;
import dev.assay.e2e.cluster.Replica;
import dev.assay.e2e.faults.Evidence.Strike;
import dev.assay.e2e.pipeline.Api;
import dev.assay.servers.Waiting;
import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.Random;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** Brings a fault about and ends it. It does not wait for the services to recover, so the next may find them at it. */
record Striker(Deployment deployment, Broker broker, Models models, Witness witness) {
    private static final Duration PAUSE = Duration.ofSeconds(2);
    private static final Duration LONGEST_LULL = Duration.ofSeconds(8);
    private static final int MOST_STARTING = 2;

    Strike strike(Fault fault) throws IOException, SQLException {
        awaitTurn(fault);
        Instant from = Instant.now();
        Set<String> unstored = witness.unstored();
        int inFlight = models.inFlight();
        Random random = new Random(fault.seed());
        switch (fault.kind()) {
            case KILL_REPLICA -> {
                pod(fault).kill();
                Waiting.pause(fault.hold());
                pod(fault).start();
            }
            case KILL_SERVER -> {
                deployment.killServer(fault.target());
                Waiting.pause(fault.hold());
                deployment.restartServers();
            }
            case FREEZE -> freeze(pod(fault), fault.hold());
            case WIPE -> deployment.installation().wipeRedis();
            case CUT -> disturb(fault, Link::cut);
            case SILENCE -> disturb(fault, Link::silence);
            case SLOW -> disturb(fault, link -> link.slow(Duration.ofMillis(200 + random.nextInt(800))));
            case UNREADABLE -> broker.spoil(random);
            case REPEAT -> broker.repeat(random);
        }
        return new Strike(fault, from, Instant.now(), unstored, inFlight);
    }

    /** A fault tests most while calls are in flight. But some faults stall them for half a minute, and a fault in that time tests recovery. */
    private void awaitTurn(Fault fault) {
        Waiting.pause(PAUSE);
        if (fault.kind() == Fault.Kind.KILL_REPLICA) {
            require(
                    "replicas to start",
                    () -> deployment.pods.stream().filter(pod -> !pod.isReady()).count() < MOST_STARTING);
        } else if (fault.kind() == Fault.Kind.FREEZE) {
            require(fault.target() + " to join a group", () -> pod(fault).isReady() && broker.groupsOf(pod(fault)) > 0);
        }
        Waiting.until(LONGEST_LULL, () -> models.inFlight() > 0);
    }

    private void freeze(Pod pod, Duration hold) {
        Replica replica = pod.replica();
        replica.freeze();
        try {
            require("Kafka to drop the frozen replica", () -> broker.groupsOf(pod) == 0);
            Waiting.pause(hold);
        } finally {
            replica.thaw();
        }
    }

    private void disturb(Fault fault, Consumer<Link> disturbance) {
        deployment.links(fault.target()).forEach(disturbance);
        Waiting.pause(fault.hold());
        deployment.links(fault.target()).forEach(Link::mend);
    }

    private Pod pod(Fault fault) {
        return deployment.pod(fault.target(), fault.replica());
    }

    private static void require(String what, BooleanSupplier condition) {
        await(what)
                .atMost(Api.PATIENCE)
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofSeconds(1))
                .until(condition::getAsBoolean);
    }
}
