package dev.assay.e2e.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.assay.contracts.run.TrialCounts;
import dev.assay.e2e.cluster.Link;
import dev.assay.e2e.provider.FakeProvider;
import dev.assay.servers.Connections;
import dev.assay.testkit.Installation;
import dev.assay.testkit.ServiceProcess;
import dev.assay.testkit.TestServers;
import io.vertx.core.Vertx;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;

/** Outages that the short fault test meets only by chance. */
@Tag("slow")
@ResourceLock(Stack.OWN_SERVICES)
class OutagesTest {
    private final Vertx vertx = Vertx.vertx();
    private final FakeProvider provider = FakeProvider.start();
    private final Installation installation = TestServers.shared().newInstallation();

    @AfterEach
    void close() {
        provider.close();
        vertx.close();
    }

    @Test
    void aStartWaitsForItsServersAndLostConnectionsAreReplaced(@TempDir Path folder) throws IOException {
        Connections direct = installation.connections();
        Link kafka = linkTo("kafka://" + direct.kafka().replaceFirst(".*//", ""));
        Link postgres = linkTo(direct.databaseUrl());
        Link redis = linkTo(direct.redis());
        Map<String, String> environment = installation.environment();
        environment.putAll(Stack.QUICK);
        environment.putAll(Map.of(
                "KAFKA_BOOTSTRAP_SERVERS", kafka.address(),
                "ASSAY_DB_URL", postgres.reroute(direct.databaseUrl()),
                "ASSAY_DB_SILENCE", "15",
                "QUARKUS_REDIS_HOSTS", redis.reroute(direct.redis()),
                // So that the gateway has no other connection to turn to.
                "QUARKUS_REDIS_MAX_POOL_SIZE", "1",
                "ASSAY_MODELS_FILE",
                        Files.writeString(folder.resolve("models.yaml"), "models:\n" + provider.entry("gpt"))
                                .toString()));
        List.of(kafka, postgres).forEach(Link::cut);

        try (ServiceProcess services = ServiceProcess.launch("local", environment)) {
            awaitLine(services, "the start waits for PostgreSQL");
            postgres.mend();
            awaitLine(services, "the start waits for Kafka");
            kafka.mend();
            Api api = new Api(resource -> services.url());
            services.awaitReady();
            api.importNumbers("forty", 40);
            provider.model("gpt").replies(request -> "1").holdAfter(10);
            String run = api.submit(Stack.forty("gpt", ""));
            await().atMost(Api.PATIENCE)
                    .until(() -> provider.model("gpt").counts().calls() > 10);

            List.of(postgres, redis).forEach(Link::silence);
            List.of(postgres, redis).forEach(Link::mend);
            provider.model("gpt").release();

            // The API too may be given a lost connection, and answers 503 then.
            await().atMost(Api.PATIENCE)
                    .untilAsserted(
                            () -> assertThat(api.show(run).state().hasEnded()).isTrue());
            assertThat(api.succeeded(run).trials()).isEqualTo(new TrialCounts(40, 40, 0, 0));
        }
    }

    @Test
    void aServiceThatWaitsCanBeAskedToStop() {
        String url = installation.connections().databaseUrl();
        Link postgres = linkTo(url);
        postgres.cut();
        Map<String, String> environment = installation.environment();
        environment.put("ASSAY_DB_URL", postgres.reroute(url));

        try (ServiceProcess service = ServiceProcess.launch("scoring-service", environment)) {
            awaitLine(service, "the start waits for PostgreSQL");
            service.askToStop();

            await().atMost(Api.PATIENCE).until(() -> !service.isAlive());
        }
    }

    @Test
    void aWrongPasswordIsNoOutage() {
        Map<String, String> environment = installation.environment();
        environment.put("ASSAY_DB_PASSWORD", "wrong");

        assertThatThrownBy(() -> ServiceProcess.start("scoring-service", environment))
                .hasMessageContaining("password authentication failed")
                .hasMessageNotContaining("the start waits");
    }

    private Link linkTo(String url) {
        return new Link(vertx, URI.create(url).getPort());
    }

    private static void awaitLine(ServiceProcess services, String text) {
        await().atMost(Api.PATIENCE)
                .until(() -> !services.isAlive() || services.output().contains(text));
        assertThat(services.isAlive()).as(services.output()).isTrue();
    }
}
