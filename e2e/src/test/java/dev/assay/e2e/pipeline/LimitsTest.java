package dev.assay.e2e.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.assay.contracts.run.RunResult;
import dev.assay.contracts.run.RunState;
import dev.assay.testkit.ServiceProcess;
import dev.assay.testkit.TestServers;
import java.io.IOException;
import java.io.InputStream;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Past each limit of docs/limits.md comes a refusal that names it. */
class LimitsTest {
    private final GuardedStack stack = GuardedStack.shared();
    private final Api api = stack.runner;

    @Test
    void aLargeRequestIsRefusedWithItsCause() {
        assertThat(Api.refusal(api.upload("datasets/large", Map.of("a.csv", "x".repeat(9 << 20))), 413))
                .isEqualTo("the request is larger than 8,388,608 bytes (ASSAY_LIMITS_UPLOAD)");
        assertThat(Api.refusal(api.post("runs", "#".repeat(2 << 20)), 413))
                .isEqualTo("the request is larger than 1,048,576 bytes (ASSAY_LIMITS_BODY)");
        assertThat(api.get("datasets/large").statusCode()).isEqualTo(404);
    }

    @Test
    void theRefusalDoesNotWaitForTheBodyToEnd() throws IOException {
        assertThat(statusLine("datasets/large", "multipart/form-data; boundary=b", "Content-Length: 99000000000", ""))
                .isEqualTo("HTTP/1.1 413");
        assertThat(statusLine(
                        "runs", "application/yaml", "Transfer-Encoding: chunked", "200000\r\n" + "#".repeat(0x110000)))
                .isEqualTo("HTTP/1.1 413");
    }

    @Test
    void chunksMayFillTheLimitAndAreRefusedAtTheNextByte() throws IOException {
        String full = "100000\r\n" + "#".repeat(1 << 20) + "\r\n";

        // It is read, and found to be no spec.
        assertThat(statusLine("runs", "application/yaml", "Transfer-Encoding: chunked", full + "0\r\n\r\n"))
                .isEqualTo("HTTP/1.1 400");
        assertThat(statusLine("runs", "application/yaml", "Transfer-Encoding: chunked", full + "1\r\n#"))
                .isEqualTo("HTTP/1.1 413");
    }

    @Test
    void deepNestingAndLongRowsAreRefusedInSpecsAndFiles() {
        String deep = "[".repeat(100_000);
        String wide = "x".repeat(4_100_000);

        assertThat(Api.refusal(api.post("runs", "{suite: " + deep), 400))
                .isEqualTo("spec is nested deeper than 200 levels (ASSAY_LIMITS_NESTING)");
        assertThat(refusedFile("a.jsonl", "{\"input\": " + deep))
                .isEqualTo("a.jsonl, line 1: the JSON is nested deeper than 200 levels (ASSAY_LIMITS_NESTING)");
        assertThat(refusedFile("a.jsonl", "{\"input\": \"" + wide + "\"}"))
                .isEqualTo("a.jsonl, line 1: the object is longer than 4,000,000 characters (ASSAY_LIMITS_ROW)");
        assertThat(refusedFile("a.csv", "input,target\nq,1\n" + wide + ",2\n"))
                .startsWith("a.csv, line 3: the row is longer than 4,000,000 characters (ASSAY_LIMITS_ROW)");
    }

    @Test
    void aRunWithTooManyTrialsIsRefusedAsSoonAsTheirNumberIsKnown() {
        String spec = "{name: many, suite: convfinre, subjects: [baseline/momentum], %s}";
        String generate = "generate: {personas: 2, steps: 5}, ";

        assertThat(Api.refusal(api.post("runs", spec.formatted(generate + "repeats: 2000000000")), 400))
                .contains("at least 2,000,000,000 trials", "5,000", "ASSAY_LIMITS_TRIALS");

        RunResult built = api.settled(api.submit(spec.formatted(generate + "repeats: 501")));
        assertThat(built.state()).isEqualTo(RunState.FAILED);
        assertThat(built.cause()).contains("5,010 trials");

        assertThat(Api.refusal(api.post("runs", spec.formatted("corpus: many, repeats: 501")), 400))
                .isEqualTo(built.cause());
        Api.body(api.post("estimates", spec.formatted("corpus: many, repeats: 1000, limit: 5")));
    }

    @ParameterizedTest
    @CsvSource({
        "convfinre, personas",
        "convfinre, stocks",
        "convfinre, steps",
        "finperma, personas",
        "mila, personas",
        "mila, days",
        "bizfin, items",
        "forecast, steps",
        "forecast, lookback",
        "portfolio, steps",
        "portfolio, windows"
    })
    void aSuiteRefusesAVastCorpus(String suite, String option) {
        String spec = "{suite: %s, generate: {%s: 2147483647}}".formatted(suite, option);

        assertThat(Api.refusal(api.post("corpora/-/builds", spec), 400)).doesNotContain("unknown");
    }

    @Test
    void aUserPastTheRateIsToldHowLongToWaitAndOthersGoOn() {
        Map<String, String> environment = TestServers.shared().newInstallation().environment();
        environment.putAll(Map.of(
                "ASSAY_AUTH_TOKENS_FILE", stack.tokensFile.toString(),
                "ASSAY_LIMITS_RATE", "1",
                "ASSAY_LIMITS_BURST", "2"));
        ServiceProcess gateway = ServiceProcess.start("inference-gateway", environment);
        try {
            Api nobody = new Api(resource -> gateway.url());
            HttpResponse<String> refused = Stream.generate(
                            () -> nobody.as(GuardedStack.VIEWER).get("models"))
                    .limit(100)
                    .filter(response -> response.statusCode() != 200)
                    .findFirst()
                    .orElseThrow();

            assertThat(Api.refusal(refused, 429)).contains("reader", "ASSAY_LIMITS_RATE");
            assertThat(refused.headers().firstValue("Retry-After")).contains("1");
            Api.body(nobody.as(GuardedStack.RUNNER).get("models"));
            await().atMost(Api.PATIENCE)
                    .until(() -> nobody.as(GuardedStack.VIEWER).get("models").statusCode() == 200);
            // A service without a database records its changes too, or this would not get as far as 404.
            assertThat(nobody.as(GuardedStack.ADMIN)
                            .post("models/absent/check", "")
                            .statusCode())
                    .isEqualTo(404);
        } finally {
            gateway.kill();
        }
    }

    @Test
    void aBrokenUploadIsTheSendersFault() {
        assertThat(Api.refusal(
                        stack.runner.post(
                                "datasets/broken",
                                "multipart/form-data; boundary=cut",
                                "--cut\r\nno header\r\n--cut--\r\n"),
                        400))
                .contains("not valid multipart");
    }

    @Test
    void aNulCharacterIsRefusedBeforeItReachesTheDatabase() {
        assertThat(Api.refusal(api.get("runs/a%00"), 400)).contains("NUL");
        assertThat(Api.refusal(api.post("runs", "{suite: mila, corpus: \"a\\0\"}"), 400))
                .contains("NUL");
    }

    private String refusedFile(String name, String text) {
        return Api.refusal(api.upload("datasets/odd", Map.of(name, text)), 400);
    }

    /** Sends no more of the body than its start. */
    private String statusLine(String path, String type, String length, String start) throws IOException {
        URI url = stack.process.url();
        try (Socket socket = new Socket(url.getHost(), url.getPort())) {
            socket.setSoTimeout((int) Api.PATIENCE.toMillis());
            socket.getOutputStream()
                    .write(
                            "POST /api/v1/%s HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer %s\r\nContent-Type: %s\r\n%s\r\n\r\n%s"
                                    .formatted(path, GuardedStack.RUNNER, type, length, start)
                                    .getBytes(StandardCharsets.US_ASCII));
            InputStream answer = socket.getInputStream();
            return new String(answer.readNBytes("HTTP/1.1 200".length()), StandardCharsets.US_ASCII);
        }
    }
}
