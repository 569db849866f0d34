package dev.assay.e2e.speed;

import dev.assay.contracts.Json;
import dev.assay.contracts.run.RunResult;
import dev.assay.contracts.run.RunState;
import dev.assay.e2e.pipeline.Api;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;

/** Puts questions to Assay. A run is timed from its submission to the API until its final metrics are read there. */
record Runs(URI url) {
    private static final Duration POLL = Duration.ofMillis(100);
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    record Ran(double seconds, String corpus) {}

    static String spec(String items, String model, int repeats) {
        return "{suite: custom, %s, subjects: [%s], repeats: %d}".formatted(items, model, repeats);
    }

    static String generate(String dataset) {
        return "generate: {dataset: %s, scorer: exact}".formatted(dataset);
    }

    static void check(RunResult result, Questions questions, int repeats) {
        if (result.state() != RunState.SUCCEEDED || result.trials().scored() != (long) questions.count() * repeats) {
            throw new IllegalStateException("not every trial was scored: " + result.trials() + " " + result.cause());
        }
        questions.check("Assay", result.metrics().get(0).value());
    }

    /** With the import of the questions and the build of their corpus. */
    Ran fromFile(Questions questions, String model) throws IOException, InterruptedException {
        long start = System.nanoTime();
        String corpus = run(questions, imported(questions), model, 1).corpus();
        return new Ran((System.nanoTime() - start) / 1e9, corpus);
    }

    /** Gives the words by which a spec names them. */
    String imported(Questions questions) throws IOException, InterruptedException {
        String name = "q" + System.nanoTime();
        byte[] head = "--cut\r\nContent-Disposition: form-data; name=\"file\"; filename=\"questions.jsonl\"\r\n\r\n"
                .getBytes(StandardCharsets.UTF_8);
        Api.body(HTTP.send(
                HttpRequest.newBuilder(url.resolve("/api/v1/datasets/" + name))
                        .header("Content-Type", "multipart/form-data; boundary=cut")
                        .POST(BodyPublishers.concat(
                                BodyPublishers.ofByteArray(head),
                                BodyPublishers.ofFile(questions.file()),
                                BodyPublishers.ofString("\r\n--cut--\r\n")))
                        .build(),
                HttpResponse.BodyHandlers.ofString()));
        return generate(name);
    }

    Ran ofCorpus(Questions questions, String corpus, String model, int repeats) {
        return run(questions, "corpus: " + Json.write(corpus), model, repeats);
    }

    Ran run(Questions questions, String items, String model, int repeats) {
        long start = System.nanoTime();
        RunResult result = ended(spec(items, model, repeats));
        double seconds = (System.nanoTime() - start) / 1e9;
        check(result, questions, repeats);
        return new Ran(seconds, result.corpus());
    }

    RunResult ended(String spec) {
        return awaited(api().submit(spec));
    }

    Api api() {
        return new Api(resource -> url);
    }

    RunResult awaited(String run) {
        return awaited(run, result -> false);
    }

    /** Until it has ended, or is far enough. */
    RunResult awaited(String run, Predicate<RunResult> enough) {
        RunResult result = api().show(run);
        while ((result.state() == RunState.BUILDING || result.state() == RunState.RUNNING) && !enough.test(result)) {
            LockSupport.parkNanos(POLL.toNanos());
            result = api().show(run);
        }
        return result;
    }
}
