package dev.assay.platform.messaging;

import dev.assay.contracts.Service;
import dev.assay.contracts.Topic;
import dev.assay.platform.async.Jobs;
import dev.assay.platform.async.Workers;
import dev.assay.platform.records.Heartbeat;
import dev.assay.platform.telemetry.Troubles;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.Startup;
import io.smallrye.health.SmallRyeHealthReporter;
import io.smallrye.mutiny.Uni;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.interceptor.Interceptor;
import jakarta.json.JsonValue;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Tells run-service how this replica is. It goes by Kafka, so no service needs another's address for it. */
@Startup
@Singleton
class Heartbeats {
    private static final Duration CHECK_PATIENCE = Duration.ofSeconds(5);
    private static final Duration FAREWELL_PATIENCE = Duration.ofSeconds(1);

    private final String replica = UUID.randomUUID().toString();
    private final List<Service> services;
    private final Publisher publisher;
    private final SmallRyeHealthReporter health;
    private final Troubles troubles;

    Heartbeats(
            Publisher publisher,
            SmallRyeHealthReporter health,
            Troubles troubles,
            Jobs jobs,
            @ConfigProperty(name = "quarkus.application.name") String application) {
        this.services = Service.hostedBy(application);
        this.publisher = publisher;
        this.health = health;
        this.troubles = troubles;
        jobs.every(Heartbeat.PERIOD, "the heartbeat", () -> checkServers().chain(() -> beat(false)));
    }

    void leave(@Observes @Priority(Interceptor.Priority.LIBRARY_BEFORE) ShutdownEvent event) {
        beat(true)
                .ifNoItem()
                .after(FAREWELL_PATIENCE)
                .fail()
                .onFailure()
                .recoverWithNull()
                .await()
                .indefinitely();
    }

    private Uni<Void> beat(boolean leaving) {
        Heartbeat beat = new Heartbeat(replica, services, troubles.all(), leaving);
        return publisher.send(List.of(Event.of(Topic.HEARTBEATS, replica, beat)));
    }

    /** Of the readiness checks, those of PostgreSQL and Redis. A heartbeat that arrives speaks for Kafka. */
    private Uni<Void> checkServers() {
        return Workers.call(() -> health.getReadiness().getPayload().getJsonArray("checks").stream()
                        .map(JsonValue::asJsonObject)
                        .filter(check -> check.getString("status").equals("DOWN"))
                        .map(check -> check.getString("name"))
                        .filter(name -> name.matches("(?i).*(postgresql|redis).*"))
                        .map(name -> name + " fails")
                        .findFirst())
                .ifNoItem()
                .after(CHECK_PATIENCE)
                .recoverWithItem(Optional.of("the readiness checks do not end"))
                .invoke(failing ->
                        failing.ifPresentOrElse(check -> troubles.raise(this, check), () -> troubles.clear(this)))
                .replaceWithVoid();
    }
}
