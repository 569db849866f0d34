package dev.assay.e2e.gateway;

import static org.awaitility.Awaitility.await;

import dev.assay.contracts.Json;
import dev.assay.contracts.inference.ModelCheck;
import dev.assay.contracts.inference.ModelInfo;
import dev.assay.testkit.Installation;
import dev.assay.testkit.ServiceProcess;
import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ConsumerGroupDescription;
import org.apache.kafka.common.GroupState;

/** Packaged gateways that share one installation and one models file. */
final class Gateways implements AutoCloseable {
    static final Duration PATIENCE = Duration.ofSeconds(90);
    static final Duration LEASE = Duration.ofSeconds(3);

    private static final HttpClient HTTP = HttpClient.newHttpClient();

    private final Installation installation;
    private final List<ServiceProcess> processes = new ArrayList<>();
    private final TestCaller caller;

    Gateways(Installation installation, int replicas, Path directory, String entries, Map<String, String> variables)
            throws IOException {
        this.installation = installation;
        Map<String, String> environment = installation.environment();
        Path file = Files.writeString(directory.resolve("models.yaml"), "models:\n" + entries);
        environment.put("ASSAY_MODELS_FILE", file.toString());
        environment.put("ASSAY_GATEWAY_LEASE", LEASE.toString());
        environment.putAll(variables);
        IntStream.range(0, replicas)
                .forEach(i -> processes.add(ServiceProcess.launch("inference-gateway", environment)));
        processes.forEach(ServiceProcess::awaitReady);
        awaitPartitions(replicas);
        caller = new TestCaller(installation);
    }

    static void waitUntil(Callable<Boolean> condition) {
        await().atMost(PATIENCE).pollInterval(Duration.ofMillis(20)).until(condition);
    }

    TestCaller caller() {
        return caller;
    }

    ServiceProcess replica(int index) {
        return processes.get(index);
    }

    void restart(int index) {
        processes.set(index, replica(index).restart());
    }

    /** The model as the given replica lists it. */
    ModelInfo info(int replica, String name) {
        return Stream.of(Json.read(http(replica, "GET", "").body(), ModelInfo[].class))
                .filter(model -> model.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    ModelCheck check(String name) {
        return Json.read(http(0, "POST", "/" + name + "/check").body(), ModelCheck.class);
    }

    HttpResponse<String> http(int replica, String method, String path) {
        HttpRequest request = HttpRequest.newBuilder(replica(replica).url().resolve("/api/v1/models" + path))
                .method(method, HttpRequest.BodyPublishers.noBody())
                .timeout(PATIENCE)
                .build();
        return HTTP.sendAsync(request, HttpResponse.BodyHandlers.ofString()).join();
    }

    /** Waits until the requests are spread over this many replicas. */
    void awaitPartitions(int replicas) {
        String name = installation.topicPrefix() + ".gateway-requests";
        try (Admin admin = Admin.create(Map.of("bootstrap.servers", installation.kafka()))) {
            await().atMost(PATIENCE).ignoreExceptions().until(() -> {
                ConsumerGroupDescription group =
                        admin.describeConsumerGroups(List.of(name)).all().get().get(name);
                return group.groupState() == GroupState.STABLE
                        && group.members().size() == replicas;
            });
        }
    }

    @Override
    public void close() {
        caller.close();
        processes.forEach(ServiceProcess::kill);
    }
}
