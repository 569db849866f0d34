package dev.assay.e2e.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.Topic;
import dev.assay.e2e.provider.Fault;
import io.opentelemetry.proto.trace.v1.Span;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.junit.jupiter.api.Test;

/** Traces, JSON logs and probes. */
@ObservedStack.Alone
class TelemetryTest {
    private final ObservedStack stack = ObservedStack.get();
    private final Topics topics = new Topics(stack.installation);

    @Test
    void aTrialIsOneTraceFromItsRequestThroughItsJudgeToItsScore() {
        Stack.Model subject = stack.newModel();
        Stack.Model judge = stack.newModel();
        String run = stack.api.submit("""
                {suite: custom, generate: {dataset: forty, scorer: judge}, subjects: [%s], roles: {judge: %s}, limit: 2}""".formatted(subject.name(), judge.name()));
        stack.api.settled(run);
        ConsumerRecord<String, String> score = topics.read(Topic.SCORES, run).get(0);

        assertThat(Topics.header(score, "traceparent")).startsWith("00-" + score.key());
        await().atMost(Api.PATIENCE)
                .untilAsserted(() -> assertThat(String.join(", ", path(score.key(), "process scores")))
                        .matches(
                                "(send inference.requests, process inference.requests, send inference.results.run, process inference.results.run, ){2,}"
                                        + "send answers, process answers, send scores, process scores"));
        assertThat(stack.trace(score.key()))
                .filteredOn(span -> span.getName().startsWith("chat "))
                .hasSizeGreaterThan(1)
                .allSatisfy(span -> assertThat(span.toString())
                        .contains(run, "gen_ai.usage.input_tokens", "gen_ai.provider.name")
                        .doesNotContain("question"));
    }

    @Test
    void aPartOfABuildIsOneTraceAcrossThreeServices() {
        String build = stack.api
                .succeeded(stack.api.build("{name: traced, suite: convfinre, generate: {personas: 1, steps: 3}}"))
                .run();
        String trace = Topics.header(topics.read(Topic.ITEMS, build).get(0), "traceparent")
                .split("-", -1)[1];

        await().atMost(Api.PATIENCE)
                .untilAsserted(() -> assertThat(path(trace, "process items"))
                        .containsExactly(
                                "send corpus.requests.persona",
                                "process corpus.requests.persona",
                                "send personas",
                                "process personas",
                                "send items",
                                "process items"));
    }

    @Test
    void withoutAnEndpointRecordsCarryNoTrace() {
        Stack plain = Stack.shared();
        String run =
                plain.api.run(Stack.forty(plain.newModel().name(), "limit: 2")).run();

        assertThat(plain.topics().read(Topic.SCORES, run))
                .isNotEmpty()
                .allMatch(score -> score.headers().lastHeader("traceparent") == null);
    }

    @Test
    void eachLineOfTheLogIsJsonAndAnErrorNamesItsRunAndTrial() {
        // The database's driver prints a bare line for each connection that an earlier test has ended.
        String earlier = stack.process.output();
        String start = earlier.substring(0, earlier.indexOf('\n', earlier.indexOf("started in")) + 1);
        int since = earlier.lastIndexOf('\n') + 1;
        Stack.Model model = stack.newModel();
        model.fake()
                .failsWhen(
                        request -> Stack.number(request) == 5,
                        Fault.error(400, "invalid_request_error", "not that one"));
        String run = stack.api.run(Stack.forty(model.name(), "")).run();
        String trial = topics.read(Topic.SCORES, run).stream()
                .filter(score -> score.value().contains("not that one"))
                .findFirst()
                .orElseThrow()
                .key();

        await().atMost(Api.PATIENCE)
                .ignoreExceptions()
                .untilAsserted(() -> assertThat((start + stack.process.output().substring(since))
                                .lines()
                                .map(line -> Json.read(line, JsonNode.class))
                                .filter(line ->
                                        line.path("mdc").path("run").asText().equals(run)))
                        .anyMatch(
                                line -> line.path("mdc").path("trial").asText().equals(trial)
                                        && line.path("message").asText().contains("not that one"))
                        .anyMatch(line -> line.path("message").asText().endsWith("is now succeeded")));
    }

    @Test
    void withoutItsDatabaseAReplicaIsAliveButNotReady() {
        Tables elsewhere = Stack.shared().tables();
        String database = stack.installation.topicPrefix();
        elsewhere.execute("alter database " + database + " allow_connections false");
        try {
            elsewhere.execute(
                    "select pg_terminate_backend(pid) from pg_stat_activity where datname = '" + database + "'");
            await().atMost(Api.PATIENCE).until(() -> probe("ready").statusCode() == 503);
            await().atMost(Api.PATIENCE)
                    .until(() -> !topics.read(Topic.HEARTBEATS, "PostgreSQL connections health check fails")
                            .isEmpty());

            assertThat(probe("live").statusCode()).isEqualTo(200);
            assertThat(Json.read(probe("live").body(), JsonNode.class).findValuesAsText("name"))
                    .allMatch(check -> check.contains("Messaging"));
        } finally {
            elsewhere.execute("alter database " + database + " allow_connections true");
        }
        await().atMost(Api.PATIENCE)
                .until(() -> probe("ready").statusCode() == 200
                        && stack.api.get("runs").statusCode() == 200);
    }

    private HttpResponse<String> probe(String kind) {
        HttpRequest request = HttpRequest.newBuilder(stack.process.url().resolve("/q/health/" + kind))
                .build();
        return HttpClient.newHttpClient()
                .sendAsync(request, HttpResponse.BodyHandlers.ofString())
                .join();
    }

    /** The names of the spans from the trace's root down to the named one, without the topics' prefix. */
    private List<String> path(String trace, String last) {
        List<Span> spans = stack.trace(trace);
        Function<Span, String> name = span -> span.getName().replace(stack.installation.topicPrefix() + ".", "");
        List<String> names = new ArrayList<>();
        Optional<Span> next =
                spans.stream().filter(span -> name.apply(span).equals(last)).findFirst();
        while (next.isPresent()) {
            Span child = next.get();
            names.add(0, name.apply(child));
            next = spans.stream()
                    .filter(span -> span.getSpanId().equals(child.getParentSpanId()))
                    .findFirst();
        }
        return names;
    }
}
