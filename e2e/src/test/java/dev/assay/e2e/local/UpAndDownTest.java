package dev.assay.e2e.local;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Json;
import dev.assay.e2e.pipeline.Stack;
import dev.assay.e2e.provider.FakeModel;
import dev.assay.e2e.provider.FakeProvider;
import dev.assay.servers.Daemon;
import dev.assay.servers.Home;
import dev.assay.servers.Ports;
import dev.assay.testkit.Repository;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The local stack through ./assay. A start is slow, so one test follows a home through its life. */
@ResourceLock(Stack.OWN_SERVICES)
class UpAndDownTest {
    private static final List<String> SERVERS = List.of("kafka", "postgres", "redis");
    private static final String SPEC =
            "{name: mine, suite: custom, generate: {dataset: questions, scorer: exact}, subjects: [%s]}";

    @TempDir
    Path folder;

    private final FakeProvider provider = FakeProvider.start();
    private Home home;
    private Shell shell;

    @BeforeEach
    void prepare() throws IOException {
        home = new Home(folder.resolve("my home"));
        shell = new Shell(Repository.root().resolve("assay"), folder, Map.of()).with("ASSAY_HOME", home.root());
        Files.writeString(folder.resolve("models.yaml"), "models:\n" + provider.entry("gpt", "apiKeyEnv: MY_KEY"));
    }

    @AfterEach
    void stop() throws IOException {
        provider.close();
        shell.run("down");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ASSAY_PORT", "ASSAY_KAFKA_PORT"})
    void aTakenPortIsNamedAndNothingStarts(String variable) throws IOException {
        try (ServerSocket taken = listen(0)) {
            shell.with("ASSAY_PORT", Ports.free())
                    .with(variable, taken.getLocalPort())
                    .run("up")
                    .assertRefused(2, variable, "port " + taken.getLocalPort());
        }
        assertThat(home.root().resolve("logs")).doesNotExist();
    }

    @Test
    void aMissingKeyVariableIsNamedAndNothingIsMade() throws IOException {
        shell.with("ASSAY_PORT", Ports.free())
                .run("up", "--models", "models.yaml")
                .assertRefused(2, "gpt", "MY_KEY");

        assertThat(home.root()).doesNotExist();
    }

    @Test
    @Tag("slow")
    void aHomeKeepsItsDataThroughNewKeysKillsAndRestarts() throws IOException {
        int port = Ports.free();
        twoUpsAtOnceStartOneStack(port);
        anotherHomeDoesNotMistakeItForItsOwn(port);
        String run = importAndRun();
        String result = shell.run("show", run, "--json").out();
        aShellWithoutTheKeyLeavesTheServicesAlone();
        aNewKeyRestartsOnlyTheServicesAndAWaitRidesItOut();
        upMendsKilledParts();
        downStopsEveryPartAndUpAvoidsAPortThatWasTakenMeanwhile(port);

        assertThat(shell.run("show", run, "--json").json()).isEqualTo(Json.read(result, JsonNode.class));
        assertThat(shell.run("export", run).out()).hasLineCount(1).contains("净现值");
    }

    private void twoUpsAtOnceStartOneStack(int port) throws IOException {
        Shell first = shell.with("ASSAY_PORT", port).with("MY_KEY", "first-secret");
        Shell.Job other = first.start("up", "--models", "models.yaml", "--json");
        Shell.Result up = first.run("up", "--models", "models.yaml", "--json");

        assertThat(up.json()).isEqualTo(other.finish().json());
        assertThat(up.json().get("url").asText()).isEqualTo("http://127.0.0.1:" + port);
        assertThat(up.json().get("pid").asLong()).isEqualTo(pid("services"));
        assertThat(up.err()).doesNotContain("Building");
    }

    private void anotherHomeDoesNotMistakeItForItsOwn(int port) throws IOException {
        shell.with("ASSAY_HOME", folder.resolve("other"))
                .with("ASSAY_PORT", port)
                .run("runs")
                .assertRefused(1, "run ./assay up");
    }

    private String importAndRun() throws IOException {
        Files.writeString(folder.resolve("rows.jsonl"), "{\"id\":\"q\",\"input\":\"净现值?\",\"target\":\"OK\"}\n");
        assertThat(shell.run("import", "dataset", "rows.jsonl", "--name", "questions")
                        .out())
                .startsWith("Imported");
        assertThat(shell.run("import", "dataset", "rows.jsonl", "--name", "questions")
                        .out())
                .startsWith("Nothing changed");
        Files.writeString(folder.resolve("spec.yaml"), SPEC.formatted("gpt"));
        JsonNode run = shell.run("run", "spec.yaml", "--json").json();

        assertThat(run.at("/trials/scored").asInt()).isEqualTo(1);
        assertThat(provider.model("gpt").requests().get(0).key()).isEqualTo("first-secret");
        return run.get("run").asText();
    }

    private void aShellWithoutTheKeyLeavesTheServicesAlone() throws IOException {
        long services = pid("services");
        Shell.Result up = shell.run("up", "--json");

        assertThat(up.json().get("pid").asLong()).isEqualTo(services);
        assertThat(up.err()).contains("Warning", "MY_KEY");
    }

    private void aNewKeyRestartsOnlyTheServicesAndAWaitRidesItOut() throws IOException {
        List<Long> servers = SERVERS.stream().map(this::pid).toList();
        long services = pid("services");
        FakeModel model = provider.model("gpt").holdAfter(0);
        Shell.Result timedOut = shell.run("run", "spec.yaml", "--timeout", "1s");
        assertThat(timedOut.exit()).isEqualTo(1);
        assertThat(timedOut.err()).contains("timed out", "./assay wait", "./assay cancel");
        Shell.Job waiting = shell.start("wait", "mine@latest", "--json");
        await().atMost(Duration.ofMinutes(1)).until(() -> model.counts().inFlight() == 1);
        // A later command's answer all but proves that the wait has had its first.
        shell.run("runs");

        JsonNode up = shell.with("MY_KEY", "second-secret").run("up", "--json").json();
        model.release();

        assertThat(up.get("pid").asLong()).isNotEqualTo(services);
        assertThat(SERVERS.stream().map(this::pid)).isEqualTo(servers);
        assertThat(waiting.finish().json().get("state").asText()).isEqualTo("succeeded");
        assertThat(model.requests()).last().extracting(request -> request.key()).isEqualTo("second-secret");
    }

    private void upMendsKilledParts() throws IOException {
        long services = pid("services");
        for (String server : SERVERS) {
            ProcessHandle.of(pid(server)).orElseThrow().destroyForcibly();
            await().until(() -> !new Daemon(home, server).isRunning());
        }

        assertThat(shell.run("up", "--json").json().get("pid").asLong()).isEqualTo(services);
        Files.writeString(folder.resolve("spec.yaml"), SPEC.formatted("baseline/oracle"));
        assertThat(shell.run("run", "spec.yaml", "--json").json().get("state").asText())
                .isEqualTo("succeeded");

        ProcessHandle.of(services).orElseThrow().destroyForcibly();
        await().until(() -> !new Daemon(home, "services").isRunning());
        shell.run("runs").assertRefused(1, "run ./assay up");
    }

    private void downStopsEveryPartAndUpAvoidsAPortThatWasTakenMeanwhile(int port) throws IOException {
        Map<String, String> ports = home.read("ports.properties");
        assertThat(shell.run("down", "--json").json().get("stopped").asBoolean())
                .isTrue();
        assertThat(ports.values()).allMatch(kept -> Ports.isFree(Integer.parseInt(kept)));

        try (ServerSocket taken = listen(Integer.parseInt(ports.get("postgres")))) {
            JsonNode up = shell.run("up", "--json").json();

            assertThat(up.get("url").asText()).endsWith(":" + port);
            assertThat(up.get("kafka").asText()).endsWith(":" + ports.get("kafka"));
            assertThat(home.read("ports.properties")).doesNotContainValue(Integer.toString(taken.getLocalPort()));
        }
    }

    private long pid(String name) {
        return new Daemon(home, name).pid().orElseThrow();
    }

    private static ServerSocket listen(int port) throws IOException {
        return new ServerSocket(port, 1, InetAddress.getLoopbackAddress());
    }
}
