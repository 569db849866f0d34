package dev.assay.e2e.pipeline;

import static dev.assay.contracts.Service.DIALOGUE;
import static dev.assay.contracts.Service.GATEWAY;
import static dev.assay.contracts.Service.MARKET;
import static dev.assay.contracts.Service.PERSONA;
import static dev.assay.contracts.Service.RUN;
import static dev.assay.contracts.Service.SCORING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.Page;
import dev.assay.contracts.Service;
import dev.assay.contracts.Topic;
import dev.assay.contracts.run.RunResult;
import dev.assay.contracts.run.TrialCounts;
import dev.assay.contracts.score.Metric;
import dev.assay.contracts.status.DeadLetterInfo;
import dev.assay.contracts.status.Status;
import dev.assay.e2e.cluster.Cluster;
import dev.assay.e2e.cluster.Manifests;
import dev.assay.e2e.cluster.Replica;
import dev.assay.e2e.cluster.Signals;
import dev.assay.e2e.provider.FakeModel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.TopicAuthorizationException;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.parallel.Isolated;

/**
 * The six services as the manifests run them: apart, with tokens, and with TLS, SASL and ACLs at their servers. The
 * first replicas have the environment of the overlay {@code existing}, and later ones that of {@code production}.
 */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
@Tag("slow")
@Isolated
class ClusterTest {
    private static final int WIDE = 512;
    private static final List<String> BUILDING = List.of("assay.persona-requests", "assay.dialogue-personas");
    private static final List<String> RUNNING =
            List.of("assay.gateway-requests", "assay.run-results", "assay.scoring-answers");

    private static Cluster cluster;
    private static Signals signals;
    private static Api api;

    @BeforeAll
    static void start() throws Exception {
        Manifests existing = Manifests.of("existing");
        Stack stack = Stack.shared();
        String models = Files.readString(
                        Path.of(stack.environment(stack.installation).get("ASSAY_MODELS_FILE")))
                .replace("models:\n", "models:\n" + stack.provider.entry("wide", "concurrency: " + WIDE));
        cluster = new Cluster(models, Map.of("TEST_KEY", Stack.KEY));
        cluster.startServers();
        cluster.add(existing, Service.values());
        signals = cluster.signals();
        api = new Api(cluster::ingress).as(cluster.adminToken());
    }

    @AfterEach
    void noneWasDeniedAnything(TestInfo test) throws IOException {
        cluster.noteUsage(test.getDisplayName());
        for (Replica replica : cluster.started()) {
            if (replica.process().handle().isAlive()) {
                replica.thaw();
            }
            assertThat(replica.process().output().lines())
                    .as("the log %s", replica.process().log())
                    .noneMatch(line -> line.matches("(?i).*(authorization[ _]?(exception|failed)|not authorized).*"));
        }
    }

    @AfterAll
    static void stop() {
        if (signals != null) {
            signals.close();
        }
        if (cluster != null) {
            cluster.stop();
        }
    }

    @Test
    @Order(1)
    void eachStagesBacklogMovesTheSignalThatItsScalerReads() throws Exception {
        for (Service stage : List.of(PERSONA, DIALOGUE, GATEWAY, RUN, SCORING)) {
            assertThat(signals.wanted(stage)).as("%s at rest", stage).isLessThanOrEqualTo(1);
        }
        api.importNumbers("many", WIDE);

        only(PERSONA).freeze();
        only(DIALOGUE).freeze();
        String built = api.submit(
                "{suite: convfinre, generate: {seed: 1, personas: 12, steps: 3}, subjects: [baseline/momentum]}");
        wantsMore(PERSONA);
        only(PERSONA).thaw();
        wantsMore(DIALOGUE);
        only(DIALOGUE).thaw();
        api.succeeded(built);

        FakeModel wide = Stack.shared().provider.model("wide").holdAfter(0);
        String run = api.submit("{suite: custom, generate: {dataset: many}, subjects: [wide]}");
        wantsMore(GATEWAY);
        only(SCORING).freeze();
        only(RUN).freeze();
        wide.release();
        wantsMore(RUN);
        only(RUN).thaw();
        wantsMore(SCORING);
        only(SCORING).thaw();

        assertThat(api.succeeded(run).trials()).isEqualTo(new TrialCounts(WIDE, WIDE, 0, 0));
        for (Service stage : List.of(PERSONA, DIALOGUE, GATEWAY, RUN, SCORING)) {
            until(stage + " is at rest again", () -> signals.wanted(stage) == 0);
        }
    }

    @Test
    @Order(1)
    void theOpenApiDocumentIsAsWholeAsThatOfOneProcess() {
        assertThat(Json.read(Api.body(api.get("openapi")), JsonNode.class))
                .isEqualTo(Json.read(Api.body(Stack.shared().api.get("openapi")), JsonNode.class));
    }

    @Test
    @Order(2)
    void replicasThatComeAndGoDuringARunShareItsWorkAndChangeNoMetric() throws Exception {
        Stack.Model narrator = Stack.shared().newModel();
        Stack.Model subject = Stack.shared().newModel();
        narrator.fake().holdAfter(5);
        subject.fake().replies(Advisor::reply).holdAfter(60);
        // More investors than a build has under way at once, so that persona-service has work left to share.
        String spec = "{suite: convfinre, generate: {seed: 5, personas: 56, steps: 3, narrator: %s}, subjects: [%s]}"
                .formatted(narrator.name(), subject.name());
        String run = api.submit(spec);
        until("the build has begun", () -> narrator.fake().counts().calls() > 5);

        cluster.add(cluster.production, Service.values());
        Map<TopicPartition, Long> before = new HashMap<>();
        for (List<String> groups : List.of(BUILDING, RUNNING)) {
            for (String group : groups) {
                until(group + " has two members", () -> signals.members(group).size() == 2);
                before.putAll(signals.committed(group));
            }
        }
        narrator.fake().release();
        bothMembersHaveWorked(BUILDING, before);
        cluster.removeOldest(MARKET, PERSONA, DIALOGUE);
        api.until(run, result -> result.trials().ended() >= 60);
        bothMembersHaveWorked(RUNNING, before);
        subject.fake().latency(Duration.ofMillis(200)).release();
        cluster.removeOldest(GATEWAY, RUN, SCORING);

        RunResult apart = api.succeeded(run);
        subject.fake().latency(Duration.ZERO);
        RunResult together = Stack.shared().api.run(spec);
        assertThat(apart.trials()).isEqualTo(new TrialCounts(168, 168, 0, 0));
        assertThat(apart.corpus()).isEqualTo(together.corpus());
        assertThat(apart.metrics()).isNotEmpty().isEqualTo(together.metrics());
    }

    @Test
    @Order(3)
    void giveTheCorpusAndMetricsOfOneProcess() {
        Stack.Model model = Stack.shared().newModel();
        model.fake().replies(Advisor::reply);
        List<Api> both = List.of(api, Stack.shared().api);
        both.forEach(each -> Advisor.importStudy(each, "apart"));

        for (String spec : List.of(
                "{suite: convfinre, generate: {seed: 3, personas: 3, steps: 6}, subjects: [baseline/momentum]}",
                """
                {suite: convfinre, generate: {prices: apart, choices: apart, narrator: %1$s}, subjects: [%1$s],
                 variants: [{name: default}, {name: blind, history: false}]}""".formatted(model.name()))) {
            RunResult apart = api.run(spec);
            RunResult together = Stack.shared().api.run(spec);

            assertThat(apart.trials().scored())
                    .isEqualTo(apart.trials().total())
                    .isPositive();
            assertThat(apart.corpus()).isEqualTo(together.corpus());
            assertThat(apart.metrics()).isEqualTo(together.metrics());
        }
    }

    @Test
    @Order(4)
    void afterTheyAreKilledEachTrialIsScoredOnceAndOnlyCallsInFlightAreRepeated() throws IOException {
        Stack.Model model = Stack.shared().newModel();
        model.fake().holdAfter(60);
        api.importNumbers("hundred", 100);
        String run =
                api.submit("{suite: custom, generate: {dataset: hundred}, subjects: [%s]}".formatted(model.name()));
        api.until(run, result -> result.trials().ended() == 60);
        await().atMost(Api.PATIENCE).until(() -> model.fake().counts().inFlight() == Stack.CONCURRENCY);

        cluster.kill(GATEWAY, RUN, SCORING);
        model.fake().release();
        cluster.add(cluster.production, GATEWAY, RUN, SCORING);

        RunResult result = api.succeeded(run);
        assertThat(result.trials()).isEqualTo(new TrialCounts(100, 100, 0, 0));
        assertThat(Api.metric(result, model.name(), "default", "accuracy"))
                .extracting(Metric::value, Metric::n)
                .containsExactly(0.75, 100L);
        assertThat(model.fake().counts().calls()).isEqualTo(100 + Stack.CONCURRENCY);
        assertThat(new Topics(cluster.installation())
                        .read(Topic.SCORES, run).stream()
                                .map(record -> Topics.header(record, "ce_id"))
                                .distinct())
                .hasSize(100);
    }

    @Test
    @Order(5)
    void eachServiceAsksForATokenAndLetsPrometheusIn() throws Exception {
        for (String resource : List.of("prices", "choices", "models", "runs")) {
            assertThat(new Api(cluster::ingress).get(resource).statusCode()).isEqualTo(401);
        }
        for (Service service : Service.values()) {
            assertThat(signals.scrape(only(service))).contains("jvm_memory_used_bytes");
        }
    }

    @Test
    @Order(6)
    void aSubscriberReadsPublicTopicsAloneAndNeitherItNorTheGatewayWritesAScore() {
        api.importNumbers("few", 3);
        api.run("{suite: custom, generate: {dataset: few}, subjects: [%s]}"
                .formatted(Stack.shared().newModel().name()));
        assertThat(api.get("stream?topics=scores,metrics,runs,alerts&seconds=1").statusCode())
                .isEqualTo(200);
        Map<String, Object> settings = new HashMap<>(cluster.kafkaAs("assay-subscriber"));
        settings.putAll(Map.of("group.id", "assay.subscriber-test", "auto.offset.reset", "earliest"));

        try (KafkaConsumer<String, String> consumer =
                new KafkaConsumer<>(settings, new StringDeserializer(), new StringDeserializer())) {
            consumer.subscribe(List.of("assay.scores"));
            assertThat(consumer.poll(Api.PATIENCE)).isNotEmpty();
            assertThatThrownBy(() -> consumer.partitionsFor("assay.answers"))
                    .isInstanceOf(TopicAuthorizationException.class);
        }
        for (String user : List.of("assay-subscriber", "assay-gateway", "assay-scaler")) {
            Map<String, Object> writer = new HashMap<>(cluster.kafkaAs(user));
            // Or a user who may write nowhere is refused before the topic is looked at.
            writer.put("enable.idempotence", false);
            try (KafkaProducer<String, String> producer =
                    new KafkaProducer<>(writer, new StringSerializer(), new StringSerializer())) {
                assertThatThrownBy(() -> producer.send(new ProducerRecord<>("assay.scores", "{}"))
                                .get())
                        .hasCauseInstanceOf(TopicAuthorizationException.class);
            }
        }
    }

    /** Both reach into other services' topics. */
    @Test
    @Order(7)
    void theAclsLetRunServiceReportEveryStageAndReplayADeadLetter() {
        Topics topics = new Topics(cluster.installation());
        topics.write(List.of(topics.record(Topic.PERSONAS, "unreadable", "not JSON")));
        until("there is a dead letter", () -> !deadLetters().isEmpty());
        String first = deadLetters().get(0).id();

        Api.body(api.post("dead-letters/" + first + "/replay", ""));

        until(
                "it fails again",
                () -> deadLetters().stream().anyMatch(letter -> !letter.id().equals(first)));
        Status status = Json.read(Api.body(api.get("status")), Status.class);
        assertThat(status.stages()).hasSize(6).allMatch(stage -> stage.replicas() > 0);
        assertThat(status.deadLetters()).isOne();
    }

    private static List<DeadLetterInfo> deadLetters() {
        return Json.read(Api.body(api.get("dead-letters")), new TypeReference<Page<DeadLetterInfo>>() {})
                .items();
    }

    private static Replica only(Service service) {
        assertThat(cluster.replicas(service)).hasSize(1);
        return cluster.replicas(service).get(0);
    }

    private static void wantsMore(Service stage) {
        until("the scaler of " + stage + " wants a second replica", () -> signals.wanted(stage) > 1);
    }

    private static void bothMembersHaveWorked(List<String> groups, Map<TopicPartition, Long> before) {
        for (String group : groups) {
            until("both members of " + group + " have committed work", () -> {
                Map<TopicPartition, Long> now = signals.committed(group);
                return signals.members(group).stream()
                                .filter(partitions -> partitions.stream()
                                        .anyMatch(each -> now.getOrDefault(each, 0L) > before.getOrDefault(each, 0L)))
                                .count()
                        == 2;
            });
        }
    }

    private static void until(String what, Callable<Boolean> condition) {
        await(what).atMost(Api.PATIENCE).pollInterval(Duration.ofMillis(250)).until(condition);
    }
}
