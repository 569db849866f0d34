package dev.assay.e2e.local;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.e2e.pipeline.Advisor;
import dev.assay.e2e.pipeline.Api;
import dev.assay.e2e.pipeline.Narrator;
import dev.assay.e2e.pipeline.Stack;
import dev.assay.e2e.provider.FakeModel;
import dev.assay.e2e.provider.FakeProvider;
import dev.assay.servers.Daemon;
import dev.assay.servers.Home;
import dev.assay.servers.Ports;
import dev.assay.testkit.Repository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;

/** After kill -9, ./assay up goes on with what was under way. */
@Tag("slow")
@ResourceLock(Stack.OWN_SERVICES)
class KilledStackTest {
    private static final int CONCURRENCY = 2;

    @TempDir
    Path folder;

    private final FakeProvider provider = FakeProvider.start();
    private final FakeModel subject = provider.model("gpt").replies(Advisor::reply);
    private final FakeModel narrator = provider.model("narrator")
            .replies(request -> Narrator.reply(request, request.texts().hashCode()));
    private Home home;
    private Shell shell;

    @AfterEach
    void stop() throws IOException {
        provider.close();
        shell.run("down");
    }

    @Test
    void aRunAndABuildOutliveTheServicesAndThenTheWholeStack() throws IOException {
        home = new Home(folder.resolve("home"));
        shell = new Shell(Repository.root().resolve("assay"), folder, Map.of())
                .with("ASSAY_HOME", home.root())
                .with("ASSAY_PORT", Ports.free());
        String limit = "concurrency: " + CONCURRENCY;
        Files.writeString(
                folder.resolve("models.yaml"),
                "models:\n" + provider.entry("gpt", limit) + provider.entry("narrator", limit));
        Files.writeString(
                folder.resolve("run.yaml"),
                "{name: ranks, suite: convfinre, generate: {personas: 2}, subjects: [gpt]}");
        Files.writeString(
                folder.resolve("build.yaml"),
                "{name: told, suite: finperma, generate: {personas: 2, events: 3, narrator: narrator}}");
        shell.run("up", "--models", "models.yaml", "--json").json();
        JsonNode cleanRun = shell.run("run", "run.yaml", "--json").json();
        JsonNode cleanBuild =
                shell.run("corpus", "build", "build.yaml", "--json").json();
        long cleanCalls = calls();

        holdAfterAFew();
        String run = shell.run("run", "run.yaml", "--detach", "--json")
                .json()
                .get("run")
                .asText();
        String build = shell.run("corpus", "build", "build.yaml", "--detach", "--json")
                .json()
                .get("run")
                .asText();
        killInFlight("services");
        holdAfterAFew();
        shell.run("up", "--json").json();
        killInFlight("services", "kafka", "postgres", "redis");
        shell.run("up", "--json").json();

        JsonNode result = shell.run("wait", run, "--json").json();
        Stream.of("state", "corpus", "trials", "usage", "metrics")
                .forEach(field -> assertThat(result.get(field)).isNotNull().isEqualTo(cleanRun.get(field)));
        assertThat(shell.run("wait", build, "--json").json().get("corpus"))
                .isNotNull()
                .isEqualTo(cleanBuild.get("corpus"));
        // Each kill caught, of each of two models, at most the calls that can be in flight.
        assertThat(calls() - 2 * cleanCalls).isBetween(4L, 4L * CONCURRENCY);
    }

    @Test
    void aGatedRunReachesItsVerdictAtTheSameItem() throws IOException {
        home = new Home(folder.resolve("home"));
        shell = new Shell(Repository.root().resolve("assay"), folder, Map.of())
                .with("ASSAY_HOME", home.root())
                .with("ASSAY_PORT", Ports.free());
        Files.writeString(
                folder.resolve("models.yaml"), "models:\n" + provider.entry("gpt", "concurrency: " + CONCURRENCY));
        Files.writeString(
                folder.resolve("run.yaml"),
                "{suite: convfinre, generate: {personas: 20}, subjects: [gpt], gate: {seed: 3, policy: {checks: [{metric: hr@3, floor: 0.12}]}}}");
        shell.run("up", "--models", "models.yaml", "--json").json();
        JsonNode clean = shell.run("run", "run.yaml", "--json").json().get("gate");

        subject.holdAfter(clean.get("items").asInt() / 2);
        String run = shell.run("run", "run.yaml", "--detach", "--json")
                .json()
                .get("run")
                .asText();
        await().atMost(Api.PATIENCE).until(() -> subject.held() == CONCURRENCY);
        kill("services", "kafka", "postgres", "redis");
        shell.run("up", "--json").json();

        JsonNode gate = shell.run("wait", run, "--json").json().get("gate");
        Stream.of("verdict", "items", "item")
                .forEach(field -> assertThat(gate.get(field)).isNotNull().isEqualTo(clean.get(field)));
    }

    private void holdAfterAFew() {
        List.of(subject, narrator).forEach(model -> model.holdAfter(4));
    }

    private void killInFlight(String... names) {
        await().atMost(Api.PATIENCE)
                .until(() -> Stream.of(subject, narrator).allMatch(model -> model.held() == CONCURRENCY));
        kill(names);
    }

    private void kill(String... names) {
        List<Daemon> daemons =
                Stream.of(names).map(name -> new Daemon(home, name)).toList();
        daemons.stream()
                .map(daemon -> daemon.pid().flatMap(ProcessHandle::of).orElseThrow())
                .flatMap(process -> Stream.concat(Stream.of(process), process.descendants()))
                .toList()
                .forEach(ProcessHandle::destroyForcibly);
        await().atMost(Api.PATIENCE).until(() -> daemons.stream().noneMatch(Daemon::isRunning));
        List.of(subject, narrator).forEach(FakeModel::release);
    }

    private long calls() {
        return subject.counts().calls() + narrator.counts().calls();
    }
}
