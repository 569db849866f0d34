package dev.assay.e2e.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.core.type.TypeReference;
import dev.assay.contracts.Json;
import dev.assay.contracts.Page;
import dev.assay.contracts.Problem;
import dev.assay.contracts.run.RunResult;
import dev.assay.contracts.run.RunState;
import dev.assay.contracts.run.TrialExport;
import dev.assay.contracts.score.Metric;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.awaitility.Awaitility;

/** The public HTTP API, as a program would use it. Each route goes to the service that owns it, as an ingress sends it. */
public record Api(Function<String, URI> ownerOf, Map<String, String> headers) {
    public static final Duration PATIENCE = Duration.ofMinutes(4);

    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    static {
        // Tests that wait side by side would otherwise keep the services busy with their questions.
        Awaitility.setDefaultPollInterval((count, last) -> Duration.ofMillis(Math.min(50L * count, 1000)));
    }

    public Api(Function<String, URI> ownerOf) {
        this(ownerOf, Map.of());
    }

    Api as(String token) {
        return new Api(ownerOf, Map.of("Authorization", "Bearer " + token));
    }

    public HttpResponse<String> get(String path) {
        return send(request(path).GET());
    }

    public HttpResponse<String> delete(String path) {
        return send(request(path).DELETE());
    }

    public HttpResponse<String> post(String path, String yaml) {
        return post(path, "application/yaml", yaml);
    }

    public HttpResponse<String> post(String path, String type, String body) {
        return send(request(path).header("Content-Type", type).POST(HttpRequest.BodyPublishers.ofString(body)));
    }

    void importFiles(String kind, String name, List<Path> files) throws IOException {
        Map<String, String> texts = new LinkedHashMap<>();
        for (Path file : files) {
            texts.put(file.getFileName().toString(), Files.readString(file));
        }
        importTexts(kind, name, texts);
    }

    public void importTexts(String kind, String name, Map<String, String> files) {
        body(upload(kind + "/" + name, files));
    }

    HttpResponse<String> upload(String path, Map<String, String> files) {
        StringBuilder body = new StringBuilder();
        files.forEach((file, text) ->
                body.append("--cut\r\nContent-Disposition: form-data; name=\"file\"; filename=\"%s\"\r\n\r\n%s\r\n"
                        .formatted(file, text)));
        return send(request(path)
                .header("Content-Type", "multipart/form-data; boundary=cut")
                .POST(HttpRequest.BodyPublishers.ofString(body + "--cut--\r\n")));
    }

    /** Imports questions "question 0", "question 1" and so on, whose targets are their numbers. */
    public void importNumbers(String name, int count) {
        importTexts(
                "datasets",
                name,
                Map.of(
                        "numbers.jsonl",
                        IntStream.range(0, count)
                                .mapToObj(i -> Json.write(
                                        Map.of("id", "q%06d".formatted(i), "input", "question " + i, "target", "" + i)))
                                .collect(Collectors.joining("\n"))));
    }

    public String submit(String spec) {
        return result(post("runs", spec)).run();
    }

    /** Starts the build of a corpus alone. */
    String build(String spec) {
        return result(post("corpora/-/builds", spec)).run();
    }

    public RunResult command(String run, String command, String body) {
        return result(post("runs/" + run + "/" + command, body));
    }

    public RunResult show(String run) {
        return result(get("runs/" + run));
    }

    public RunResult until(String run, Predicate<RunResult> condition) {
        return await().atMost(PATIENCE).until(() -> show(run), condition);
    }

    /** Waits until the run has ended or paused. */
    RunResult settled(String run) {
        return until(run, result -> result.state().hasEnded() || result.state() == RunState.PAUSED);
    }

    RunResult succeeded(String run) {
        RunResult result = settled(run);
        assertThat(result.state()).as(result.cause()).isEqualTo(RunState.SUCCEEDED);
        return result;
    }

    RunResult run(String spec) {
        return succeeded(submit(spec));
    }

    public List<TrialExport> export(String run) {
        List<TrialExport> trials = new ArrayList<>();
        String after = "-1";
        while (after != null) {
            Page<TrialExport> page =
                    Json.read(body(get("runs/" + run + "/trials?after=" + after)), new TypeReference<>() {});
            trials.addAll(page.items());
            after = page.next();
        }
        return trials;
    }

    static Metric metric(RunResult result, String subject, String variant, String name) {
        return result.metrics().stream()
                .filter(metric -> List.of(metric.subject(), metric.variant(), metric.metric(), metric.slice())
                        .equals(List.of(subject, variant, name, Map.of())))
                .findFirst()
                .orElseThrow();
    }

    public static String body(HttpResponse<String> response) {
        assertThat(response.statusCode()).as(response.body()).isBetween(200, 201);
        return response.body();
    }

    /** The cause that a refusal gives. */
    static String refusal(HttpResponse<String> response, int status) {
        assertThat(response.statusCode()).as(response.body()).isEqualTo(status);
        assertThat(response.headers().firstValue("Content-Type").orElse("")).startsWith(Problem.MEDIA_TYPE);
        return Json.read(response.body(), Problem.class).detail();
    }

    private static RunResult result(HttpResponse<String> response) {
        return Json.read(body(response), RunResult.class);
    }

    HttpRequest.Builder request(String path) {
        HttpRequest.Builder request = HttpRequest.newBuilder(
                        URI.create(ownerOf.apply(path.split("[/?]", -1)[0]) + "/api/v1/" + path))
                .timeout(PATIENCE);
        headers.forEach(request::header);
        return request;
    }

    static HttpResponse<String> send(HttpRequest.Builder request) {
        try {
            return HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString());
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
