package dev.assay.e2e.speed;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.run.RunResult;
import dev.assay.contracts.run.RunState;
import dev.assay.e2e.pipeline.Api;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;

/** Seconds for what users do each day, at a usual size and at ten times that, through the command line and through HTTP. */
record EverydaySpeed(Path work, BenchStack stack, Figures figures) {
    /** It gives one reply to everything, which every suite can at least grade. */
    static final String MODEL = "steady";

    private static final int USUAL_QUESTIONS = 2000;
    private static final String EXTERNAL = "external/mine";

    private record Kind(String name, String spec, int size) {}

    private static final List<Kind> KINDS = List.of(
            new Kind("finperma", "suite: finperma, generate: {seed: %d, personas: %d}", 30),
            new Kind("memory", "suite: finperma, generate: {seed: %d, personas: %d}, variants: [{name: bm25}]", 30),
            new Kind("convfinre", "suite: convfinre, generate: {seed: %d, personas: %d}", 10),
            new Kind("mila", "suite: mila, generate: {seed: %d, personas: %d}", 80),
            new Kind("bizfin", "suite: bizfin, generate: {seed: %d, items: %d}", 50),
            new Kind("forecast", "suite: forecast, generate: {seed: %d, steps: %d}", 20),
            new Kind("portfolio", "suite: portfolio, generate: {seed: %d, windows: %d}", 1));

    void measure() throws Exception {
        for (int times : new int[] {1, 10}) {
            for (Kind kind : KINDS) {
                suite(kind, times);
            }
            questions(times);
        }
    }

    /** Each run has a seed of its own, and so builds its corpus. */
    private void suite(Kind kind, int times) throws Exception {
        int seed = 100 * KINDS.indexOf(kind) + 2 * times;
        String spec = "{" + kind.spec() + ", subjects: [" + MODEL + "]}";
        String name = kind.name() + ".x" + times;
        RunResult run = time(name + ".http", () -> stack.runs().ended(spec.formatted(seed, times * kind.size())));
        if (run.state() != RunState.SUCCEEDED || run.trials().error() > 0) {
            throw new IllegalStateException(name + " did not end well: " + run.trials() + " " + run.cause());
        }
        command(name, "run", file("spec.yaml", spec.formatted(seed + 1, times * kind.size())));
        figures.note("assay.everyday." + name + ".trials", (double) run.trials().ended());
    }

    private void questions(int times) throws Exception {
        String size = ".x" + times;
        int count = times * USUAL_QUESTIONS;
        Api api = stack.runs().api();
        Questions questions = Questions.fresh(work, count);
        String dataset = time("import" + size + ".http", () -> stack.runs().imported(questions));
        command(
                "import" + size,
                "import",
                "dataset",
                Questions.fresh(work, count).file().toString(),
                "--name",
                "typed");

        String corpus = time(
                        "build" + size + ".http",
                        () -> stack.runs()
                                .awaited(Json.read(
                                                Api.body(api.post(
                                                        "corpora/-/builds", "{suite: custom, %s}".formatted(dataset))),
                                                RunResult.class)
                                        .run()))
                .corpus();
        command(
                "build" + size,
                "corpus",
                "build",
                file("spec.yaml", "{suite: custom, %s}".formatted(Runs.generate("typed"))));

        String items = "corpus: " + Json.write(corpus);
        String spec = Runs.spec(items, "instant", 1);
        RunResult run = time("custom" + size + ".http", () -> stack.runs().ended(spec));
        Runs.check(run, questions, 1);
        String other = Json.read(command("custom" + size, "run", file("spec.yaml", spec)), RunResult.class)
                .run();

        require(count, time("export" + size + ".http", () -> pages("runs/" + run.run() + "/trials?")));
        require(
                count,
                Json.read(command("export" + size, "export", run.run()), JsonNode.class)
                        .get("items")
                        .size());
        require(
                1,
                time(
                        "search" + size + ".http",
                        () -> pages("runs/" + run.run() + "/search?text=account+" + (count - 1) + "+&")));
        time("compare" + size + ".http", () -> Api.body(api.get("comparisons?run=" + run.run() + "&against=" + other)));
        command("compare" + size, "compare", run.run(), other);

        String external = Runs.spec(items, EXTERNAL, 1);
        Runs.check(time("external" + size + ".http", () -> answerOverHttp(api.submit(external))), questions, 1);
        Runs.check(time("external" + size + ".command", () -> answerByCommands(external)), questions, 1);
    }

    private RunResult answerOverHttp(String run) throws InterruptedException {
        Api api = stack.runs().api();
        JsonNode page;
        do {
            page = Json.read(Api.body(api.get("runs/" + run + "/prompts")), JsonNode.class);
            if (page.get("items").isEmpty()) {
                Thread.sleep(20);
            } else {
                Api.body(api.post("runs/" + run + "/replies", "application/json", replies(page.get("items"))));
            }
        } while (!page.get("state").asText().equalsIgnoreCase("done"));
        return stack.runs().awaited(run);
    }

    private RunResult answerByCommands(String spec) throws IOException, InterruptedException {
        String run = Json.read(
                        stack.assay("run", file("spec.yaml", spec), "--detach").output(), JsonNode.class)
                .get("run")
                .asText();
        JsonNode prompts = Json.read(stack.assay("prompts", run).output(), JsonNode.class);
        stack.assay("reply", run, file("replies.jsonl", replies(prompts.get("items"))));
        return Json.read(stack.assay("wait", run).output(), RunResult.class);
    }

    private static String replies(JsonNode prompts) {
        return prompts.valueStream()
                .map(prompt -> prompt.get("item").asText())
                .map(item ->
                        Json.write(Map.of("item", item, "reply", Questions.reply(Integer.parseInt(item.substring(1))))))
                .collect(Collectors.joining("\n"));
    }

    /** Reads a listing to its end, and gives the number of its items. */
    private int pages(String route) {
        List<JsonNode> items = new ArrayList<>();
        for (String after = "-1"; after != null; ) {
            JsonNode page = Json.read(Api.body(stack.runs().api().get(route + "after=" + after)), JsonNode.class);
            page.get("items").forEach(items::add);
            after = page.path("next").textValue();
        }
        return items.size();
    }

    private String command(String name, String... arguments) throws IOException, InterruptedException {
        Timed timed = stack.assay(arguments);
        figures.note("assay.everyday." + name + ".command", timed.seconds());
        return timed.output();
    }

    private <T> T time(String name, Callable<T> work) throws Exception {
        long start = System.nanoTime();
        T result = work.call();
        figures.note("assay.everyday." + name, (System.nanoTime() - start) / 1e9);
        return result;
    }

    private String file(String name, String text) throws IOException {
        return Files.writeString(work.resolve(name), text).toString();
    }

    private static void require(int expected, int found) {
        if (found != expected) {
            throw new IllegalStateException("expected " + expected + " trials, and found " + found);
        }
    }
}
