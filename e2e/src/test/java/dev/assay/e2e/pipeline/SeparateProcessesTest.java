package dev.assay.e2e.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.assay.contracts.Topic;
import dev.assay.contracts.run.RunResult;
import dev.assay.contracts.run.TrialCounts;
import dev.assay.contracts.score.Metric;
import dev.assay.servers.Ports;
import dev.assay.testkit.Installation;
import dev.assay.testkit.ServiceProcess;
import dev.assay.testkit.TestServers;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The six services as six processes, which share nothing but Kafka, PostgreSQL, Redis and their APIs. */
class SeparateProcessesTest {
    private static final Map<String, String> ADDRESSED = Map.of(
            "market-feed-service",
            "MARKET",
            "persona-service",
            "PERSONA",
            "run-service",
            "RUN",
            "inference-gateway",
            "GATEWAY");
    private static final Map<String, String> OWNERS =
            Map.of("prices", "market-feed-service", "choices", "persona-service");
    private static final Map<String, ServiceProcess> SERVICES = new HashMap<>();
    private static final Api API = new Api(resource ->
            SERVICES.get(OWNERS.getOrDefault(resource, "run-service")).url());

    private static Installation installation;

    @BeforeAll
    static void start() {
        installation = TestServers.shared().newInstallation();
        Map<String, String> environment = Stack.shared().environment(installation);
        Map<String, Integer> ports = new HashMap<>();
        Stream.concat(ADDRESSED.keySet().stream(), Stream.of("dialogue-service", "scoring-service"))
                .forEach(module -> ports.put(module, Ports.free()));
        ADDRESSED.forEach(
                (module, name) -> environment.put("ASSAY_URLS_" + name, "http://127.0.0.1:" + ports.get(module)));
        ports.forEach((module, port) -> {
            environment.put("QUARKUS_HTTP_PORT", port.toString());
            SERVICES.put(module, ServiceProcess.launch(module, environment));
        });
        SERVICES.values().forEach(ServiceProcess::awaitReady);
    }

    @AfterAll
    static void stop() {
        SERVICES.values().forEach(ServiceProcess::kill);
    }

    @Test
    void giveTheCorpusAndMetricsOfOneProcess() {
        Stack.Model model = Stack.shared().newModel();
        model.fake().replies(Advisor::reply);
        List<Api> both = List.of(API, Stack.shared().api);
        both.forEach(api -> Advisor.importStudy(api, "apart"));

        for (String spec : List.of(
                "{suite: convfinre, generate: {seed: 3, personas: 3, steps: 6}, subjects: [baseline/momentum]}",
                """
                {suite: convfinre, generate: {prices: apart, choices: apart, narrator: %1$s}, subjects: [%1$s],
                 variants: [{name: default}, {name: blind, history: false}]}""".formatted(model.name()))) {
            RunResult apart = API.run(spec);
            RunResult together = Stack.shared().api.run(spec);

            assertThat(apart.trials().scored())
                    .isEqualTo(apart.trials().total())
                    .isPositive();
            assertThat(apart.corpus()).isEqualTo(together.corpus());
            assertThat(apart.metrics()).isEqualTo(together.metrics());
        }
    }

    @Test
    void afterTheyAreKilledEachTrialIsScoredOnceAndOnlyCallsInFlightAreRepeated() {
        Stack.Model model = Stack.shared().newModel();
        model.fake().holdAfter(60);
        API.importNumbers("hundred", 100);
        String run =
                API.submit("{suite: custom, generate: {dataset: hundred}, subjects: [%s]}".formatted(model.name()));
        API.until(run, result -> result.trials().ended() == 60);
        await().atMost(Api.PATIENCE).until(() -> model.fake().counts().inFlight() == Stack.CONCURRENCY);

        List<String> victims = List.of("inference-gateway", "run-service", "scoring-service");
        victims.forEach(module -> SERVICES.get(module).kill());
        model.fake().release();
        victims.forEach(module -> SERVICES.put(module, SERVICES.get(module).restart()));

        RunResult result = API.succeeded(run);
        assertThat(result.trials()).isEqualTo(new TrialCounts(100, 100, 0, 0));
        assertThat(Api.metric(result, model.name(), "default", "accuracy"))
                .extracting(Metric::value, Metric::n)
                .containsExactly(0.75, 100L);
        assertThat(model.fake().counts().calls()).isEqualTo(100 + Stack.CONCURRENCY);
        assertThat(new Topics(installation)
                        .read(Topic.SCORES, run).stream()
                                .map(record -> Topics.header(record, "ce_id"))
                                .distinct())
                .hasSize(100);
    }
}
