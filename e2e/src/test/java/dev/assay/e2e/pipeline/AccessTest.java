package dev.assay.e2e.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.core.type.TypeReference;
import dev.assay.contracts.Json;
import dev.assay.contracts.Page;
import dev.assay.contracts.access.AuditEntry;
import dev.assay.contracts.access.Identity;
import dev.assay.contracts.access.Role;
import dev.assay.contracts.run.RunResult;
import dev.assay.e2e.local.Shell;
import dev.assay.testkit.ServiceProcess;
import dev.assay.testkit.TestServers;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tokens, OIDC and the audit record, and what guards a stack that has none of them. */
class AccessTest {
    private static final String SPEC =
            "{suite: convfinre, generate: {personas: 1, steps: 3}, subjects: [baseline/momentum]}";

    private final GuardedStack stack = GuardedStack.shared();

    @TempDir
    Path folder;

    @Test
    void eachTokenGivesItsNameAndRole() {
        assertThat(me(stack.viewer)).isEqualTo(new Identity("reader", Role.VIEWER));
        assertThat(me(stack.runner)).isEqualTo(new Identity("pipeline", Role.RUNNER));
        assertThat(me(stack.admin)).isEqualTo(new Identity("operator", Role.ADMIN));
        assertThat(me(stack.nobody.as(GuardedStack.SERVICE))).isEqualTo(new Identity("assay", Role.VIEWER));

        HttpResponse<String> unknown = stack.nobody.as(GuardedStack.ADMIN + "x").get("me");
        assertThat(Api.refusal(unknown, 401)).isEqualTo("the token is not one that Assay knows");
        assertThat(unknown.headers().firstValue("WWW-Authenticate").orElseThrow())
                .startsWith("Bearer");
    }

    @Test
    void aRunSaysWhoStartedItAndTheAuditRecordHoldsEachChangeInAnyService() {
        RunResult run = stack.runner.run(SPEC);
        stack.viewer.post("runs/" + run.run() + "/cancel", "");
        stack.admin.post("runs/" + run.run() + "/pause", "");
        stack.runner.importTexts("prices", "audited", Map.of("A.csv", "date,close\n2025-01-02,10\n"));
        stack.runner.post("models/absent/check", "");

        assertThat(run.startedBy()).isEqualTo("pipeline");
        await().atMost(Api.PATIENCE).untilAsserted(() -> {
            assertThat(audit("about=" + run.run()))
                    .containsExactly(
                            "operator POST /runs/" + run.run() + "/pause 409",
                            "reader POST /runs/" + run.run() + "/cancel 403",
                            "pipeline POST /runs 201");
            assertThat(audit("who=pipeline&limit=2"))
                    .containsExactly("pipeline POST /models/absent/check 404", "pipeline POST /prices/audited 201");
        });
        assertThat(Api.refusal(stack.runner.get("audit"), 403))
                .isEqualTo("this needs the role admin, and pipeline has the role runner");
    }

    @Test
    void aNewTokenWorksAndARemovedOneStopsWithoutARestart() throws IOException {
        String before = Files.readString(stack.tokensFile);
        String token = assay(Map.of())
                .run("token", "newcomer", "--role", "runner", "--file", stack.tokensFile.toString())
                .out()
                .strip();
        Api newcomer = stack.nobody.as(token);

        assertThat(Files.readString(stack.tokensFile)).startsWith(before).doesNotContain(token);
        await().atMost(Api.PATIENCE).until(() -> newcomer.get("me").statusCode() == 200);

        assertThat(me(newcomer)).isEqualTo(new Identity("newcomer", Role.RUNNER));
        CountDownLatch open = new CountDownLatch(1);
        CompletableFuture<?> stream = HttpClient.newHttpClient()
                .sendAsync(
                        newcomer.request("stream")
                                .version(HttpClient.Version.HTTP_1_1)
                                .build(),
                        answer -> {
                            open.countDown();
                            return HttpResponse.BodySubscribers.discarding();
                        });
        await().atMost(Api.PATIENCE).until(() -> open.getCount() == 0);

        Files.writeString(stack.tokensFile, before + "  - {name: typo, role: admiral, token: the-token-of-a-typo}\n");
        await().atMost(Api.PATIENCE).until(() -> stack.process.output().contains("did you mean 'admin'?"));
        assertThat(Api.refusal(newcomer.get("me"), 401)).contains("has a mistake");
        assertThat(me(stack.runner)).isEqualTo(new Identity("pipeline", Role.RUNNER));
        assertThat(stream).failsWithin(Api.PATIENCE).withThrowableThat().withCauseInstanceOf(IOException.class);

        Files.writeString(stack.tokensFile, before);
        await().atMost(Api.PATIENCE)
                .until(() -> !Api.refusal(newcomer.get("me"), 401).contains("mistake"));
        assertThat(stack.process.output()).doesNotContain(token, GuardedStack.ADMIN, GuardedStack.SERVICE);
    }

    @Test
    void theCommandLineSaysWhatIsMissing() throws IOException {
        Shell viewer = assay(Map.of("ASSAY_TOKEN", GuardedStack.VIEWER));

        assay(Map.of()).run("runs").assertRefused(1, "needs a token; set ASSAY_TOKEN");
        assay(Map.of("ASSAY_TOKEN", "stale")).run("runs").assertRefused(1, "not one that Assay knows");
        assertThat(viewer.run("whoami").out()).isEqualTo("reader (viewer)\n");
        Files.writeString(folder.resolve("large.csv"), "input,target\n" + "question,answer\n".repeat(400_000));
        viewer.run("import", "dataset", "large.csv", "--name", "unwanted")
                .assertRefused(1, "not allowed: this needs the role runner, and reader has the role viewer");
        await().atMost(Api.PATIENCE)
                .until(() -> audit("about=unwanted").toString().contains("403"));
        assertThat(assay(Map.of("ASSAY_TOKEN", GuardedStack.ADMIN))
                        .run("audit", "--about", "unwanted")
                        .out())
                .containsPattern("reader +POST /datasets/unwanted +not allowed");
    }

    @Test
    void anIssuersTokenGivesTheHighestRoleAmongItsGroups() {
        assertThat(me(oidc(Map.of("preferred_username", "ops", "groups", List.of("assay-viewer", "assay-admin")))))
                .isEqualTo(new Identity("ops", Role.ADMIN));
        assertThat(me(oidc(Map.of("realm_access", Map.of("roles", List.of("assay-runner"))))))
                .isEqualTo(new Identity("user-1", Role.RUNNER));
        assertThat(Api.refusal(oidc(Map.of("roles", List.of("admin"))).get("me"), 403))
                .contains("user-1 has no role", "assay-viewer");

        Api runner = oidc(Map.of("roles", List.of("assay-runner")));
        assertThat(runner.run(SPEC).startedBy()).isEqualTo("user-1");
    }

    @Test
    void anIssuersTokenMustBeItsOwnAndCurrentAndMeantForAssay() {
        Map<String, Object> admin = Map.of("roles", List.of("assay-admin"));

        assertThat(Api.refusal(
                        oidc(Map.of("exp", Instant.now().getEpochSecond() - 60)).get("me"), 401))
                .isEqualTo("the token has expired");
        assertThat(Api.refusal(oidc(Map.of("aud", "payroll")).get("me"), 401)).contains("audience is not 'assay'");
        for (String token : List.of(
                stack.issuer.token(Map.of("iss", stack.issuer.url() + "/other")),
                stack.issuer.tokenWithWrongSignature(admin),
                stack.issuer.token(admin).replaceFirst("[^.]+$", ""),
                "not.a.token")) {
            assertThat(Api.refusal(stack.nobody.as(token).get("me"), 401)).contains("not a valid one");
        }

        stack.issuer.changeKey();
        await().atMost(Api.PATIENCE).until(() -> oidc(admin).get("me").statusCode() == 200);
    }

    @Test
    void noSpellingOfAPathAnswersWithDataButNoToken() throws IOException {
        URI url = stack.process.url();
        for (String path : List.of(
                "//api/v1/me", "/%61pi/v1/me", "/q/health/../../api/v1/me", "/api;a/v1/me", "/x/../api/v1/openapi")) {
            assertThat(statusOf(url, path, "Host: localhost")).as(path).isEqualTo(401);
        }
        assertThat(statusOf(url, "/%zz", "Host: localhost")).isEqualTo(400);
        assertThat(statusOf(url, "/q/health/ready", "Host: assay.example.com")).isEqualTo(200);
    }

    @Test
    void aStackWithoutTokensRefusesForeignHostsAndOrigins() throws IOException {
        Stack open = Stack.shared();
        URI url = open.process.url();

        assertThat(me(open.api)).isEqualTo(Identity.LOCAL);
        assertThat(statusOf(url, "/api/v1/me", "Host: localhost:9000\r\nOrigin: http://localhost:9000"))
                .isEqualTo(200);
        for (String headers : List.of(
                "Host: example.com",
                "Host: 127.0.0.1.example.com",
                "Host: localhost\r\nOrigin: https://example.com",
                "Host: localhost\r\nOrigin: http://localhost:3000",
                "Host: localhost\r\nOrigin: null")) {
            assertThat(statusOf(url, "/api/v1/me", headers)).as(headers).isEqualTo(403);
        }
    }

    @Test
    void aServiceWillNotListenBeyondLoopbackWithoutAccessControl() {
        Map<String, String> environment = TestServers.shared().newInstallation().environment();
        environment.put("QUARKUS_HTTP_HOST", "0.0.0.0");

        assertThatThrownBy(() -> ServiceProcess.start("local", environment).kill())
                .hasMessageContaining("will not listen on 0.0.0.0 without access control");
    }

    private Api oidc(Map<String, Object> claims) {
        return stack.nobody.as(stack.issuer.token(claims));
    }

    private static Identity me(Api api) {
        return Json.read(Api.body(api.get("me")), Identity.class);
    }

    private List<String> audit(String query) {
        Page<AuditEntry> page = Json.read(Api.body(stack.admin.get("audit?" + query)), new TypeReference<>() {});
        return page.items().stream()
                .map(entry -> entry.who() + " " + entry.method() + " " + entry.path() + " " + entry.status())
                .toList();
    }

    private Shell assay(Map<String, String> variables) {
        Map<String, String> environment = new HashMap<>(variables);
        environment.put("ASSAY_URL", stack.process.url().toString());
        return Shell.assay(folder, environment);
    }

    /** Java's client would tidy the path, and will not set Host. */
    private static int statusOf(URI server, String path, String headers) throws IOException {
        try (Socket socket = new Socket(server.getHost(), server.getPort())) {
            socket.getOutputStream()
                    .write("GET %s HTTP/1.1\r\n%s\r\nConnection: close\r\n\r\n"
                            .formatted(path, headers)
                            .getBytes(StandardCharsets.US_ASCII));
            String answer = new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            return Integer.parseInt(answer.split(" ", 3)[1]);
        }
    }
}
