package dev.assay.e2e.gateway;

import static dev.assay.e2e.gateway.Gateways.waitUntil;
import static dev.assay.e2e.gateway.TestCaller.requests;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.assay.contracts.inference.Failure.Kind;
import dev.assay.e2e.cluster.Link;
import dev.assay.e2e.provider.FakeModel;
import dev.assay.e2e.provider.FakeProvider;
import dev.assay.e2e.provider.FakeRequest;
import dev.assay.e2e.provider.Fault;
import dev.assay.platform.records.InferenceRequest;
import dev.assay.testkit.Installation;
import dev.assay.testkit.TestServers;
import io.vertx.core.Vertx;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;

/** Two gateways. The last two tests each end one of them. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
@Tag("slow")
@Isolated("a replica that is starved of the processor loses its short lease")
class ReplicasTest {
    private static FakeProvider provider;
    private static Installation installation;
    private static Vertx vertx;
    private static Link redis;
    private static Gateways gateways;
    private static TestCaller caller;

    @BeforeAll
    static void start(@TempDir Path directory) throws IOException {
        provider = FakeProvider.start();
        installation = TestServers.shared().newInstallation();
        vertx = Vertx.vertx();
        redis = new Link(vertx, URI.create(installation.connections().redis()).getPort());
        String entries = Stream.of(
                                "narrow",
                                "withdrawn",
                                "redis",
                                "forgotten",
                                "early",
                                "lapsed",
                                "stopped",
                                "draining",
                                "meanwhile")
                        .map(name -> provider.entry(name, "concurrency: 4"))
                        .collect(Collectors.joining())
                + provider.entry("first", "quota: account", "rpm: 1200")
                + provider.entry("second", "quota: account")
                + provider.entry("wordy", "tpm: 120000", "concurrency: 2")
                + provider.entry("killed", "concurrency: 50")
                + provider.entry("long")
                + provider.entry("down", "retries: 0");
        gateways = new Gateways(
                installation,
                2,
                directory,
                entries,
                Map.of(
                        "QUARKUS_REDIS_HOSTS",
                        redis.reroute(installation.connections().redis()),
                        "ASSAY_GATEWAY_DRAIN",
                        "5m"));
        caller = gateways.caller();
    }

    @AfterAll
    static void stop() {
        gateways.close();
        vertx.close();
        provider.close();
    }

    @Test
    void concurrencyHoldsAcrossReplicas() {
        FakeModel model =
                provider.model("narrow").latency(Duration.ofMillis(20)).holdAfter(0);
        List<InferenceRequest> requests = requests("narrow", 100);
        fill(model, requests);
        model.release();

        assertThat(caller.results(requests)).allMatch(result -> result.reply() != null);
        assertThat(model.counts().peakConcurrency()).isEqualTo(4);
    }

    @Test
    void concurrencyHoldsBeforeReplicasFindThatTheirLeasesAreGone() throws IOException {
        caller.ask(requests("lapsed", 20));
        installation.tellRedis("EVAL \"for _, key in ipairs(redis.call('KEYS', ARGV[1])) do redis.call('DEL', key) end"
                + " return {ok = 'OK'}\" 0 " + installation.topicPrefix() + ":replica:*");
        FakeModel model = provider.model("lapsed").holdAfter(0);
        List<InferenceRequest> requests = requests("lapsed", 50);
        fill(model, requests);
        model.release();

        assertThat(caller.results(requests)).allMatch(result -> result.reply() != null);
        assertThat(model.counts().peakConcurrency()).isEqualTo(4);
    }

    @Test
    void requestsAndTokensAMinuteHoldAcrossReplicasAndModels() {
        long start = System.nanoTime();
        caller.ask(Stream.concat(requests("first", 25).stream(), requests("second", 25).stream())
                .toList());
        // Twenty a second, less those that may start at once.
        assertThat(Duration.ofNanos(System.nanoTime() - start)).isGreaterThan(Duration.ofMillis(2100));

        provider.model("wordy").replies(sent -> "abc".repeat(1000));
        start = System.nanoTime();
        caller.ask(requests("wordy", 8));
        // Two thousand tokens a second, though the first estimates are a quarter of what the calls use.
        assertThat(Duration.ofNanos(System.nanoTime() - start)).isGreaterThan(Duration.ofMillis(2500));
    }

    @Test
    void aCallThatOutlastsItsResendsAndTheLeaseIsMadeOnce() {
        FakeModel model = provider.model("long").holdAfter(0);
        InferenceRequest request = TestCaller.request("long", "Take your time");

        await().pollInterval(Duration.ofMillis(500))
                .during(Gateways.LEASE.multipliedBy(2))
                .atMost(Gateways.PATIENCE)
                .until(() -> {
                    caller.sendToEveryPartition(request);
                    return model.counts().calls() > 0;
                });
        model.release();

        assertThat(caller.results(List.of(request)).get(0).reply()).isNotNull();
        assertThat(model.counts().calls()).isEqualTo(1);
    }

    @Test
    void aWithdrawalFailsWhatWaitsOnEveryReplicaAndLetsCallsInFlightFinish() {
        FakeModel model = provider.model("withdrawn").holdAfter(0);
        List<InferenceRequest> requests = requests("withdrawn", 60);
        List<InferenceRequest> early = requests.subList(0, 50);
        fill(model, early);

        caller.withdraw(requests.get(0).owner());
        waitUntil(() -> caller.unanswered(early).size() == 4);
        model.release();

        assertThat(caller.results(early))
                .filteredOn(result -> !result.failedAs(Kind.WITHDRAWN))
                .hasSize(4)
                .allMatch(result -> result.reply() != null);
        assertThat(caller.ask(requests.subList(50, 60))).allMatch(result -> result.failedAs(Kind.WITHDRAWN));
        assertThat(model.counts().calls()).isEqualTo(4);
    }

    @Test
    void anOutageIsShownAndWaitedOutWithoutUsingUpAttempts() {
        FakeModel model = provider.model("down").failsAlways(Fault.OVERLOADED);
        List<InferenceRequest> patient = requests("down", 1);
        List<InferenceRequest> cancelled = requests("down", 20);
        caller.send(patient);

        // One replica holds the request, and both tell of its outage.
        waitUntil(() -> gateways.info(0, "down").outage() != null
                && gateways.info(1, "down").outage() != null);
        assertThat(gateways.info(0, "down").outage()).contains("HTTP 529");
        caller.send(cancelled);
        caller.awaitReceipt();
        caller.withdraw(cancelled.get(0).owner());
        assertThat(caller.results(cancelled)).allMatch(result -> result.failedAs(Kind.WITHDRAWN));

        model.mend();
        assertThat(caller.results(patient).get(0).reply()).isNotNull();
        waitUntil(() -> gateways.info(0, "down").outage() == null);
    }

    @Test
    void losingRedisLosesNoResult() throws IOException {
        FakeModel model = provider.model("redis").holdAfter(0);
        List<InferenceRequest> requests = requests("redis", 40);
        fill(model, requests.subList(0, 20));

        redis.cut();
        model.release();
        caller.send(requests.subList(20, 40));
        assertThat(gateways.info(0, "redis").outage()).contains("Redis");
        assertThat(caller.unanswered(requests)).hasSameSizeAs(requests);
        installation.wipeRedis();
        redis.mend();

        assertThat(caller.results(requests.subList(0, 20))).allMatch(result -> result.reply() != null);
        // The rest were sent before Redis began anew, so they wait for their caller to send them again.
        caller.awaitReceipt();
        assertThat(caller.ask(requests.subList(20, 40))).allMatch(result -> result.reply() != null);
        assertThat(model.counts().calls()).isEqualTo(40);
    }

    @Test
    void anAnsweredRequestThatKafkaDeliversAgainAfterRedisWasLostIsNotPaidAgain() throws IOException {
        InferenceRequest old = TestCaller.request("forgotten", "old");
        long sent = System.currentTimeMillis();
        caller.ask(old);
        installation.wipeRedis();

        caller.sendAsOf(old, sent);
        caller.awaitReceipt();
        InferenceRequest fresh = TestCaller.request("forgotten", "new");
        resendUntilAnswered(List.of(fresh));

        assertThat(prompts(provider.model("forgotten"))).containsExactly("old", "new");
        assertThat(Files.readString(gateways.replica(0).log())
                        + Files.readString(gateways.replica(1).log()))
                .contains("Redis began anew");
    }

    @Test
    void aRedisWhoseClockWasAheadAndIsSetBackHoldsNothingUp() throws IOException {
        long tomorrow = System.currentTimeMillis() + Duration.ofDays(1).toMillis();
        installation.tellRedis("SET " + installation.topicPrefix() + ":born " + tomorrow);

        resendUntilAnswered(requests("early", 1));

        assertThat(provider.model("early").counts().calls()).isEqualTo(1);
    }

    @Test
    @Order(Order.DEFAULT + 1)
    void killingAReplicaRepeatsOnlyItsCallsInFlight() {
        FakeModel model = provider.model("killed");
        List<InferenceRequest> requests = requests("killed", 100);
        caller.ask(requests.subList(0, 40));
        model.holdAfter(0);
        // No replica has fifty of these sixty, so each has some in flight.
        caller.send(requests.subList(40, 100));
        waitUntil(() -> model.counts().inFlight() == 50);
        List<String> inFlight = prompts(model).subList(40, 90);

        gateways.replica(0).kill();
        model.release();
        gateways.awaitPartitions(1);
        resendUntilAnswered(requests);

        List<String> repeated = new ArrayList<>(prompts(model));
        requests.forEach(request -> assertThat(repeated.remove(request.id())).isTrue());
        assertThat(repeated).isNotEmpty().isSubsetOf(inFlight).doesNotHaveDuplicates();
    }

    @Test
    @Order(Order.DEFAULT + 2)
    void stoppingAReplicaRepeatsNothing() {
        gateways.replica(0).kill();
        gateways.awaitPartitions(1);
        FakeModel model = provider.model("stopped").latency(Duration.ofMillis(1500));
        List<InferenceRequest> requests = requests("stopped", 40);
        fill(model, requests);

        gateways.replica(1).close();
        assertThat(caller.unanswered(requests)).isNotEmpty();
        model.latency(Duration.ZERO);
        gateways.restart(1);
        resendUntilAnswered(requests);

        assertThat(prompts(model)).hasSize(40).doesNotHaveDuplicates();
    }

    @Test
    @Order(Order.DEFAULT + 3)
    void aReplicaThatDrainsFinishesItsCallsAndLeavesNewRequestsToTheOther() {
        gateways.replica(0).kill();
        gateways.awaitPartitions(1);
        FakeModel model = provider.model("draining").holdAfter(0);
        List<InferenceRequest> paid = requests("draining", 4);
        fill(model, paid);
        gateways.restart(0);
        gateways.awaitPartitions(2);

        gateways.replica(1).askToStop();
        resendUntilAnswered(requests("meanwhile", 40));
        assertThat(gateways.replica(1).isAlive()).isTrue();
        model.release();

        assertThat(caller.results(paid)).allMatch(result -> result.reply() != null);
        assertThat(model.counts().calls()).isEqualTo(4);
        waitUntil(() -> !gateways.replica(1).isAlive());
    }

    /** Sends the requests, and waits until they are queued behind four calls in flight. */
    private static void fill(FakeModel model, List<InferenceRequest> requests) {
        caller.send(requests);
        caller.awaitReceipt();
        waitUntil(() -> model.counts().inFlight() >= 4);
    }

    private static void resendUntilAnswered(List<InferenceRequest> requests) {
        await().pollInterval(Duration.ofMillis(500)).atMost(Gateways.PATIENCE).until(() -> {
            caller.send(requests);
            return caller.unanswered(requests).isEmpty();
        });
        assertThat(caller.results(requests)).allMatch(result -> result.reply() != null);
    }

    private static List<String> prompts(FakeModel model) {
        return model.requests().stream().map(FakeRequest::prompt).toList();
    }
}
