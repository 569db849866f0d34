package dev.assay.e2e.gateway;

import static dev.assay.e2e.gateway.Gateways.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.contracts.inference.Call;
import dev.assay.contracts.inference.Conversation;
import dev.assay.contracts.inference.Conversation.Action;
import dev.assay.contracts.inference.Failure;
import dev.assay.contracts.inference.Failure.Kind;
import dev.assay.contracts.inference.InferenceResult;
import dev.assay.contracts.inference.Message;
import dev.assay.contracts.inference.ModelInfo;
import dev.assay.contracts.inference.ModelKind;
import dev.assay.contracts.inference.Parameters;
import dev.assay.e2e.cluster.Link;
import dev.assay.e2e.provider.FakeMemory;
import dev.assay.e2e.provider.FakeMemory.Api;
import dev.assay.e2e.provider.FakeMemory.Seen;
import dev.assay.e2e.provider.FakeProvider;
import dev.assay.e2e.provider.Fault;
import dev.assay.platform.records.Caller;
import dev.assay.platform.records.InferenceRequest;
import dev.assay.servers.Ports;
import dev.assay.testkit.Installation;
import dev.assay.testkit.TestServers;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpServerOptions;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Memory servers and stateful agents behind a gateway of their own. The last two tests end its Redis, and then it. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class ConversationsTest {
    private static final String KEY = "m0sk-9Tq4xWb7Lc2Rz5Vd";

    /** A 429 slows all later calls to its server. */
    private static final int AFTER_THE_UNTHROTTLED = Order.DEFAULT + 1;

    private static final LocalDate DAY = LocalDate.of(2024, 3, 5);
    private static final List<Message> SESSION =
            List.of(Message.user("I sold 黄金 & bought bonds + 5% cash"), Message.assistant("Noted"));

    private static FakeProvider provider;
    private static Installation installation;
    private static Vertx vertx;
    private static Link redis;
    private static Gateways gateways;
    private static TestCaller caller;
    private static int closedPort;

    private final String id = UUID.randomUUID().toString();

    @BeforeAll
    static void start(@TempDir Path directory) throws IOException {
        provider = FakeProvider.start();
        closedPort = Ports.free();
        installation = TestServers.shared().newInstallation();
        vertx = Vertx.vertx();
        redis = new Link(vertx, URI.create(installation.connections().redis()).getPort());
        String entries = provider.entry("plain")
                + memory(Api.AGENT).entry("apiKeyEnv: TEST_KEY")
                + "memories:\n"
                + Stream.of(Api.MEM0, Api.MEMOS, Api.MEMOBASE, Api.HTTP)
                        .map(api -> memory(api)
                                .entry("apiKeyEnv: TEST_KEY", api == Api.MEMOBASE ? "maxTokens: 100" : "topK: 1"))
                        .collect(Collectors.joining())
                + provider.memory("slow", Api.HTTP).entry("timeout: 2s")
                + provider.memory("mistaken", Api.HTTP).entry().replace("provider: http", "provider: mem0")
                + provider.memory("keyless", Api.MEMOBASE).entry().replace("/keyless'", "/keyless/api/v1'")
                + provider.memory("late", Api.HTTP).entry().replace(provider.url(), "http://127.0.0.1:" + closedPort);
        gateways = new Gateways(
                installation,
                1,
                directory,
                entries,
                Map.of(
                        "QUARKUS_REDIS_HOSTS",
                        redis.reroute(installation.connections().redis()),
                        "TEST_KEY",
                        KEY));
        caller = gateways.caller();
    }

    @AfterAll
    static void stop() {
        gateways.close();
        vertx.close();
        provider.close();
    }

    @BeforeEach
    void mend() {
        Stream.of(Api.values()).forEach(api -> memory(api).mend().key(KEY));
    }

    @ParameterizedTest
    @EnumSource
    void aSessionIsRecalledInItsOwnConversationUntilTheReset(Api api) {
        String nothing = api == Api.AGENT ? "OK" : "";
        String name = name(api);

        assertThat(text(ask(name, id))).isEqualTo(nothing);
        text(write(name));
        text(request(name, new Conversation(id, Action.WRITE, null), List.of(Message.user("It rains"))));
        assertThat(text(ask(name, id))).isEqualTo(SESSION.get(0).content());
        assertThat(text(ask(name, UUID.randomUUID().toString()))).isEqualTo(nothing);
        text(reset(name));
        text(reset(name));

        assertThat(text(ask(name, id))).isEqualTo(nothing);
        assertThat(writes(api))
                .containsExactly(
                        new Seen(new Conversation(id, Action.WRITE, DAY), SESSION),
                        new Seen(new Conversation(id, Action.WRITE, null), List.of(Message.user("It rains"))));
        assertThat(memory(api).seen(id).get(0).messages())
                .isEqualTo(ask(name, id).call().messages());
    }

    @ParameterizedTest
    @EnumSource
    void isListedAndCheckedWithoutLeavingData(Api api) {
        List<Seen> before = memory(api).seen();

        assertThat(gateways.info(0, name(api)))
                .extracting(ModelInfo::kind, ModelInfo::provider, ModelInfo::stateful)
                .containsExactly(
                        api == Api.AGENT ? ModelKind.CHAT : ModelKind.MEMORY,
                        api == Api.AGENT ? "openai" : name(api),
                        api == Api.AGENT);
        assertThat(gateways.check(name(api)).problem()).isNull();
        assertThat(memory(api).seen()).isEqualTo(before);
        memory(api).key("another");
        assertThat(gateways.check(name(api)).problem()).contains("HTTP 401").doesNotContain(KEY);
    }

    @ParameterizedTest
    @EnumSource
    void aWriteThatMayHaveArrivedIsNeverRepeated(Api api) {
        List<Fault> faults = new ArrayList<>(List.of(
                Fault.DROP,
                Fault.SERVER_ERROR,
                Fault.ERROR_IN_200,
                Fault.http(408, ""),
                Fault.error(500, "insufficient_quota", "The memory's own model has no credit.")));
        if (api != Api.HTTP) {
            faults.add(Fault.HALF_A_BODY);
        }
        for (Fault fault : faults) {
            memory(api).losesReply(Action.WRITE, 1, fault);
            InferenceRequest write = write(name(api));

            InferenceResult result = caller.ask(write);

            assertThat(result.failedAs(Kind.UNCERTAIN))
                    .as("%s gave %s", fault, result)
                    .isTrue();
            assertThat(caller.ask(write)).isEqualTo(result);
        }
        assertThat(sessionsSent(memory(api))).isEqualTo(faults.size());
    }

    @Test
    void aWriteThatTimesOutIsUncertain() {
        FakeMemory slow = provider.memory("slow", Api.HTTP).losesReply(Action.WRITE, 1, Fault.HANG);

        assertFails(write("slow"), Kind.UNCERTAIN, "no reply within 2 s");
        assertThat(sessionsSent(slow)).isEqualTo(1);
    }

    @ParameterizedTest
    @EnumSource
    @Order(AFTER_THE_UNTHROTTLED)
    void aWriteThatWasTurnedAwayIsMadeAgain(Api api) {
        memory(api).fails(Action.WRITE, 1, Fault.RATE_LIMIT).fails(Action.WRITE, 2, Fault.BAD_KEY);
        InferenceRequest write = write(name(api));

        assertFails(write, Kind.BLOCKED, "HTTP 401");
        text(write);

        assertThat(writes(api)).hasSize(1);
    }

    @Test
    void aWriteWaitsForAServerThatRefusesConnections() {
        List<InferenceRequest> write = List.of(write("late"));
        caller.send(write);
        waitUntil(() -> gateways.info(0, "late").outage() != null);

        try (FakeProvider late = FakeProvider.start(new HttpServerOptions().setPort(closedPort))) {
            FakeMemory memory = late.memory("late", Api.HTTP);
            assertThat(caller.results(write).get(0).failure()).isNull();
            assertThat(memory.seen(id)).hasSize(1);
        }
    }

    @Test
    void anOutageCostsOneFreshStart() {
        memory(Api.MEM0).failsWhen(request -> true, Fault.http(503, "down"));
        List<InferenceRequest> write = List.of(write("mem0"));
        caller.send(write);
        waitUntil(() -> gateways.info(0, "mem0").outage() != null);
        assertThat(caller.unanswered(write)).isEqualTo(write);

        memory(Api.MEM0).mend();

        assertThat(caller.results(write)).allMatch(result -> result.failedAs(Kind.UNCERTAIN));
        assertThat(sessionsSent(memory(Api.MEM0))).isEqualTo(1);
    }

    @Test
    @Order(AFTER_THE_UNTHROTTLED)
    void aRefusalAfterTheSessionWasTakenIsUncertainToo() {
        memory(Api.MEMOS).failsWhen(request -> request.uri().contains("/wait"), Fault.RATE_LIMIT);
        memory(Api.MEMOBASE)
                .failsWhen(
                        request -> request.uri().contains("/buffer"),
                        Fault.http(200, "{\"errno\":503,\"errmsg\":\"No model\"}"));

        assertFails(write("memos"), Kind.UNCERTAIN, "HTTP 429");
        assertFails(write("memobase"), Kind.UNCERTAIN, "No model");
    }

    @Test
    void aFilteredSessionDoesNotCountAsWritten() {
        memory(Api.AGENT).fails(Action.WRITE, 1, Fault.FILTERED);

        assertFails(write("agent"), Kind.FAILED, "content filter");
    }

    @ParameterizedTest
    @EnumSource
    void aQuestionIsRetriedAndAnUnreadableReplyIsNotAnEmptyMemory(Api api) {
        text(write(name(api)));
        memory(api).fails(Action.ASK, 1, Fault.http(200, "{}")).fails(Action.ASK, 2, Fault.DROP);

        assertThat(text(ask(name(api), id))).isEqualTo(SESSION.get(0).content());
    }

    @Test
    void readsWhatEachServerAddsToItsMemories() {
        memory(Api.MEM0).fails(Action.ASK, 1, Fault.http(200, """
                {"results": [{"memory": "Sold gold", "metadata": {"date": "2024-03-05"}}, {"memory": "Over topK"}]}"""));
        memory(Api.MEMOS).fails(Action.ASK, 1, Fault.http(200, """
                {"code": 200, "data": {"text_mem": [{"memories": [{"memory": "Sold\\ngold"}]}],
                                       "pref_mem": [{"memories": [{"memory": "Likes bonds"}]}]}}"""));

        assertThat(text(ask("mem0", id))).isEqualTo("[2024-03-05] Sold gold");
        assertThat(text(ask("memos", id))).isEqualTo("Sold\ngold\n\nLikes bonds");
    }

    @Test
    void memOsIsWaitedForUntilIdleAndAskedAgainToDelete() {
        AtomicInteger waits = new AtomicInteger();
        memory(Api.MEMOS)
                .failsWhen(
                        request -> request.uri().contains("/wait") && waits.incrementAndGet() < 3,
                        Fault.http(200, "{\"data\":{\"timed_out\":true}}"))
                .fails(Action.RESET, 1, Fault.http(200, "{\"code\":200,\"data\":{\"status\":\"failure\"}}"));

        text(write("memos"));
        assertThat(memory(Api.MEMOS).remembered()).contains(id);
        text(reset("memos"));
        assertThat(memory(Api.MEMOS).remembered()).doesNotContain(id);
    }

    @Test
    void aQuestionIsNeverAnsweredFromTheCache() {
        Call call = ask("agent", id).call();
        text(new InferenceRequest(id + 1, Caller.RUN, "monday", call, true, 0));
        text(write("agent"));

        assertThat(text(new InferenceRequest(id + 2, Caller.RUN, "tuesday", call, true, 0)))
                .isEqualTo(SESSION.get(0).content());
    }

    @Test
    void aMistakeInTheModelsFileIsNamed() {
        assertFails(write("plain"), Kind.BLOCKED, "needs stateful: true");
        assertFails(TestCaller.request("mem0", "Hi"), Kind.BLOCKED, "is a memory");
        assertFails(write("mistaken"), Kind.BLOCKED, "check provider and baseUrl");
        assertThat(gateways.check("keyless").problem()).isNull();
    }

    @Test
    void aResentWriteIsAnsweredFromTheJournalOrIsUncertain() {
        InferenceRequest known = write("http");
        InferenceResult result = caller.ask(known);

        assertThat(caller.ask(known.again())).isEqualTo(result);
        assertFails(write("http").again(), Kind.UNCERTAIN, "lost its record");
        assertThat(text(ask("http", id).again())).isNotEmpty();
        assertThat(writes(Api.HTTP)).hasSize(1);
    }

    @Test
    @Order(Order.DEFAULT + 2)
    void aWriteThatKafkaDeliversAgainAfterRedisWasLostIsUncertain() throws IOException {
        InferenceRequest write = write("http");
        long sent = System.currentTimeMillis();
        text(write);
        redis.cut();
        installation.wipeRedis();
        redis.mend();

        caller.sendAsOf(write, sent);

        assertThat(caller.results(List.of(write))).allMatch(result -> result.failedAs(Kind.UNCERTAIN));
        assertThat(writes(Api.HTTP)).hasSize(1);
        text(write("http"));
    }

    @Test
    @Order(Order.DEFAULT + 3)
    @Tag("slow")
    void aWriteThatADeadGatewayHeldIsUncertain() {
        memory(Api.HTTP).losesReply(Action.WRITE, 1, Fault.HANG);
        List<InferenceRequest> write = List.of(write("http"));
        caller.send(write);
        waitUntil(() -> writes(Api.HTTP).size() == 1);

        gateways.replica(0).kill();
        gateways.restart(0);
        waitUntil(() -> {
            caller.send(write);
            return caller.unanswered(write).isEmpty();
        });

        assertThat(caller.results(write)).allMatch(result -> result.failedAs(Kind.UNCERTAIN));
        assertThat(writes(Api.HTTP)).hasSize(1);
    }

    private static String name(Api api) {
        return api.name().toLowerCase(Locale.ROOT);
    }

    private static FakeMemory memory(Api api) {
        return provider.memory(name(api), api);
    }

    private List<Seen> writes(Api api) {
        return memory(api).seen(id).stream()
                .filter(call -> call.conversation().action() == Action.WRITE)
                .toList();
    }

    private long sessionsSent(FakeMemory memory) {
        return memory.requests().stream()
                .map(request -> request.uri() + request.body())
                .filter(request -> request.contains(id) && request.contains("Noted"))
                .count();
    }

    private InferenceRequest write(String name) {
        return request(name, new Conversation(id, Action.WRITE, DAY), SESSION);
    }

    private InferenceRequest reset(String name) {
        return request(name, new Conversation(id, Action.RESET, null), List.of());
    }

    private static InferenceRequest ask(String name, String id) {
        return request(name, new Conversation(id, Action.ASK, null), List.of(Message.user("黄金 & bonds + 5%?")));
    }

    private static InferenceRequest request(String name, Conversation conversation, List<Message> messages) {
        return TestCaller.request(new Call(name, messages, Parameters.NONE, null, conversation));
    }

    private static String text(InferenceRequest request) {
        InferenceResult result = caller.ask(request);
        assertThat(result.failure()).isNull();
        return result.reply().text();
    }

    private static void assertFails(InferenceRequest request, Kind kind, String cause) {
        Failure failure = caller.ask(request).failure();
        assertThat(failure).isNotNull();
        assertThat(failure.message()).contains(cause);
        assertThat(failure.kind()).isEqualTo(kind);
    }
}
