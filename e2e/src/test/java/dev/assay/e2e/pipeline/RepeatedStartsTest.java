package dev.assay.e2e.pipeline;

import static dev.assay.e2e.pipeline.Stack.forty;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.assay.contracts.Json;
import dev.assay.contracts.run.RunResult;
import dev.assay.e2e.local.Shell;
import dev.assay.e2e.provider.Fault;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A request that starts paid work starts it once, however often it is sent. */
class RepeatedStartsTest {
    private static final String RETRY = "{retryErrors: true}";

    private final Stack stack = Stack.shared();
    private final Api api = stack.api;

    @TempDir
    Path folder;

    @Test
    void retriesAtOnceMakeOneRunAndSoDoesALaterOne() throws IOException {
        Stack.Model model = stack.newModel();
        String first = runWithFiveErrors(model, "budget: {tokens: 100000}, parameters: {maxTokens: 10}");
        String resume = "runs/" + first + "/resume";

        String retry = oneRunOf(() -> api.post(resume, RETRY));

        RunResult result = api.succeeded(retry);
        assertThat(result.budget().tokens())
                .isEqualTo(100_000 - api.show(first).spent().tokens());
        assertThat(run(keyed().post(resume, RETRY))).isEqualTo(retry);
        assertThat(stack.assay(folder).run("resume", first, "--retry-errors").out())
                .startsWith("Run " + retry + " already repeats the errors of run " + first);
        assertThat(Api.refusal(api.post(resume, "{retryErrors: true, budget: {tokens: 500}}"), 409))
                .contains(retry, "another budget");
        assertThat(model.fake().counts().calls()).isEqualTo(45);
    }

    @Test
    void errorsCanBeRepeatedAnewOnceTheirRetryIsCancelled() {
        Stack.Model model = stack.newModel();
        String first = runWithFiveErrors(model, "");
        model.fake().holdAfter(0);
        String cancelled = api.command(first, "resume", RETRY).run();
        api.command(cancelled, "cancel", "");
        model.fake().release();
        api.until(cancelled, RunResult::metricsFinal);

        RunResult second = api.command(first, "resume", "{retryErrors: true, budget: {usd: 3}}");

        assertThat(second.run()).isNotEqualTo(cancelled);
        assertThat(second.budget().usd()).isEqualByComparingTo("3");
        assertThat(api.succeeded(second.run()).trials().scored()).isEqualTo(40);
    }

    @Test
    void aRetryAfterACancelledOnePaysForNothingTwiceAndKeepsToTheBudget() {
        Stack.Model model = stack.newModel();
        String first = runWithFiveErrors(model, "budget: {tokens: 100000}, parameters: {maxTokens: 10}");
        model.fake().holdAfter(2);
        String cancelled = api.command(first, "resume", RETRY).run();
        api.until(cancelled, result -> result.spent().tokens() > 0);
        api.command(cancelled, "cancel", "");
        model.fake().release();
        api.until(cancelled, RunResult::metricsFinal);

        RunResult last = api.succeeded(api.command(first, "resume", RETRY).run());

        assertThat(last.trials().scored()).isEqualTo(40);
        assertThat(model.fake().counts().calls()).isEqualTo(45);
        assertThat(last.budget().tokens())
                .isEqualTo(100_000
                        - api.show(first).spent().tokens()
                        - api.show(cancelled).spent().tokens());
        assertThat(api.command(cancelled, "resume", RETRY).run()).isEqualTo(last.run());
    }

    @Test
    void aRetryThatWasCancelledEarlyLosesNoneOfTheFirstRunsReplies() {
        Stack.Model model = stack.newModel();
        String first = runWithFiveErrors(model, "");
        // Its budget lets it make no call, so it stops at the first error.
        String cancelled = api.command(first, "resume", "{retryErrors: true, budget: {tokens: 1}}")
                .run();
        api.command(cancelled, "cancel", "");
        api.until(cancelled, RunResult::metricsFinal);

        String last = api.command(first, "resume", "{retryErrors: true, budget: {tokens: 1000000}}")
                .run();

        assertThat(api.succeeded(last).trials().scored()).isEqualTo(40);
        assertThat(model.fake().counts().calls()).isEqualTo(45);
    }

    @Test
    void everyRouteThatStartsARunHonoursAKey() {
        String spec = forty("baseline/oracle", "name: keyed");
        String ended = api.run(spec).run();
        Api.body(api.post("schedules", "{name: keyed, cron: '0 0 29 2 *', spec: %s}".formatted(spec)));

        Map.of("runs", spec, "corpora/-/builds", spec, "runs/" + ended + "/rescore", "{}", "schedules/keyed/ticks", "")
                .forEach((path, body) -> {
                    Api client = keyed();
                    String run = oneRunOf(() -> client.post(path, body));
                    api.succeeded(run);
                    HttpResponse<String> later = client.post(path, body);
                    assertThat(run(later)).as(path).isEqualTo(run);
                    assertThat(later.headers().firstValue("Idempotent-Replayed"))
                            .contains("true");
                    assertThat(Api.refusal(client.post("runs", spec + " # another"), 409))
                            .contains("Idempotency-Key", run);
                });
        Api.body(api.delete("schedules/keyed"));
    }

    @Test
    void aRefusalUsesUpNoKeyAndWithoutOneEachRequestIsNew() {
        String spec = forty("baseline/oracle", "limit: 1");
        Api client = keyed();
        Api.refusal(client.post("runs", forty("nobody", "")), 400);

        assertThat(List.of(run(client.post("runs", spec)), api.submit(spec), api.submit(spec)))
                .doesNotHaveDuplicates();
        assertThat(Api.refusal(keyed("k".repeat(256)).post("runs", spec), 400)).contains("1 to 255");
    }

    @Test
    void theCommandLineStartsOneRunThoughAnswersAreLost() throws IOException {
        Files.writeString(folder.resolve("spec.yaml"), forty("baseline/oracle", "limit: 1"));
        AtomicInteger toLose = new AtomicInteger(1);
        Set<String> started = ConcurrentHashMap.newKeySet();
        HttpServer proxy = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        proxy.createContext("/api/v1/", exchange -> forward(exchange, started, toLose));
        proxy.start();
        try {
            Shell assay = Shell.assay(
                    folder,
                    Map.of(
                            "ASSAY_URL",
                            "http://127.0.0.1:" + proxy.getAddress().getPort(),
                            "ASSAY_HOME",
                            folder.resolve("home").toString()));
            String first = assay.run("run", "spec.yaml", "--detach").out().strip();
            assertThat(started).containsExactly(first);

            toLose.set(3);
            assay.run("run", "spec.yaml", "--detach").assertRefused(1, "may have started", "starts no second one");
            assertThat(assay.run("run", "spec.yaml", "--detach").err()).contains("had already started run");
            assertThat(started).hasSize(2);

            assay.run("run", "spec.yaml", "--detach");
            assertThat(started).hasSize(3);
        } finally {
            proxy.stop(0);
        }
    }

    private void forward(HttpExchange exchange, Set<String> started, AtomicInteger toLose) throws IOException {
        try (exchange) {
            String path = exchange.getRequestURI().toString().substring("/api/v1/".length());
            String key = exchange.getRequestHeaders().getFirst("Idempotency-Key");
            HttpResponse<String> answer = (key == null ? api : keyed(key))
                    .post(path, new String(exchange.getRequestBody().readAllBytes(), StandardCharsets.UTF_8));
            if (path.equals("runs")) {
                started.add(run(answer));
                if (toLose.getAndDecrement() > 0) {
                    return;
                }
            }
            answer.headers()
                    .firstValue("Idempotent-Replayed")
                    .ifPresent(value -> exchange.getResponseHeaders().set("Idempotent-Replayed", value));
            exchange.sendResponseHeaders(answer.statusCode(), 0);
            exchange.getResponseBody().write(answer.body().getBytes(StandardCharsets.UTF_8));
        }
    }

    private String runWithFiveErrors(Stack.Model model, String settings) {
        model.fake().failsWhen(request -> Stack.number(request) < 5, Fault.BAD_REQUEST);
        String run = api.run(forty(model.name(), settings)).run();
        model.fake().mend();
        return run;
    }

    /** Sends it five times at once. */
    private static String oneRunOf(Supplier<HttpResponse<String>> request) {
        List<HttpResponse<String>> answers = Stream.generate(
                        () -> CompletableFuture.supplyAsync(request, task -> new Thread(task).start()))
                .limit(5)
                .toList()
                .stream()
                .map(CompletableFuture::join)
                .toList();
        assertThat(answers).map(RepeatedStartsTest::run).containsOnly(run(answers.get(0)));
        assertThat(answers)
                .filteredOn(answer ->
                        answer.headers().firstValue("Idempotent-Replayed").isEmpty())
                .hasSize(1);
        return run(answers.get(0));
    }

    private static String run(HttpResponse<String> answer) {
        return Json.read(Api.body(answer), JsonNode.class).get("run").asText();
    }

    private Api keyed() {
        return keyed(UUID.randomUUID().toString());
    }

    private Api keyed(String key) {
        return new Api(api.ownerOf(), Map.of("Idempotency-Key", key));
    }
}
