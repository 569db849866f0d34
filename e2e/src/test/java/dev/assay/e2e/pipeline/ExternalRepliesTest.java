package dev.assay.e2e.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.Topic;
import dev.assay.contracts.inference.Message;
import dev.assay.contracts.run.Estimate;
import dev.assay.contracts.run.Prompt;
import dev.assay.contracts.run.PromptPage;
import dev.assay.contracts.run.Receipt;
import dev.assay.contracts.run.RunResult;
import dev.assay.contracts.run.TrialCounts;
import dev.assay.contracts.run.TrialExport;
import dev.assay.contracts.score.Metric;
import dev.assay.e2e.local.Shell;
import dev.assay.e2e.provider.FakeRequest;
import dev.assay.e2e.provider.Fault;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Systems that Assay does not call: they fetch prompts and post replies. */
class ExternalRepliesTest {
    private static final String MINE = "external/mine";
    private static final Pattern FIRST_STOCK = Pattern.compile("\n\n(\\S+?) ?[(（]");
    private static final List<String> ANSWERS = List.of(
            "A",
            "answer_boxed{102} interval_boxed{[101, 103]}",
            "<think>A, perhaps</think>\nB",
            "{\"trade\": true, \"buy\": true, \"sell\": false}",
            "{\"trade\": false}",
            "");

    private final Stack stack = Stack.shared();
    private final Api api = stack.api;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 | suite: finperma, generate: {seed: 7, personas: 1}, limit: 12, variants: [{name: none, memory: none}, {name: bm25, memory: bm25}]
            1 | suite: forecast, generate: {seed: 1, steps: 20}, limit: 30, repeats: 2
            2 | suite: mila, generate: {seed: 3, personas: 2, days: 8}, variants: [{name: stages, mode: stage-wise}]
            3 | suite: portfolio, generate: {seed: 7, windows: 2, steps: 3}
            """)
    void theSameRepliesGetTheSameMetricsAsThroughAModel(int leastTurns, String spec) {
        Stack.Model model = stack.newModel();
        model.fake().replies(request -> reply(request.messages()));
        String called = api.submit("{%s, subjects: [%s]}".formatted(spec, model.name()));
        String posted = api.submit("{%s, subjects: [%s]}".formatted(spec, MINE));

        List<Prompt> prompts = answerAll(posted, prompt -> reply(prompt.messages()));

        RunResult expected = api.succeeded(called);
        RunResult result = api.succeeded(posted);
        assertThat(result.trials()).isEqualTo(expected.trials());
        assertThat(result.trials().scored()).isPositive();
        assertThat(Json.write(result.metrics()))
                .isEqualTo(Json.write(expected.metrics()).replace('"' + model.name() + '"', '"' + MINE + '"'));
        assertThat(graded(posted)).isEqualTo(graded(called));
        assertThat(prompts)
                .extracting(Prompt::messages)
                .containsExactlyInAnyOrderElementsOf(model.fake().requests().stream()
                        .map(FakeRequest::messages)
                        .toList());
        assertThat(prompts).extracting(Prompt::turn).contains(leastTurns - 1);
    }

    @Test
    void anExportPostedAsRepliesIsGradedAsBefore() {
        Stack.Model model = stack.newModel();
        model.fake().failsNext(Fault.BAD_REQUEST, Fault.REFUSAL, Fault.CUT_OFF);
        String called = api.run(Stack.forty(model.name(), "")).run();
        String posted = opened(Stack.forty(MINE, ""));

        receipt(posted, Json.write(api.export(called)).replace('"' + model.name() + '"', '"' + MINE + '"'));

        assertThat(api.succeeded(posted).trials()).isEqualTo(new TrialCounts(40, 37, 2, 1));
        assertThat(graded(posted)).isEqualTo(graded(called));
    }

    @Test
    void repliesComeInAnyOrderAndBatchesAndAreCountedOnce() {
        String run = opened(Stack.forty(MINE, "parameters: {temperature: 0}"));
        assertThat(Json.read(Api.body(api.get("runs/" + run + "/prompts?limit=1")), JsonNode.class)
                        .at("/items/0")
                        .toString())
                .isEqualTo("""
                        {"item":"q000000","subject":"external/mine","variant":"default","repeat":0,"turn":0,\
                        "messages":[{"role":"user","content":"question 0"}],"parameters":{"temperature":0.0}}""");

        assertThat(receipt(run, numbered(30, 40))).isEqualTo(new Receipt(run, 10, 0, 0, 30, "q000000", List.of()));
        RunResult partial = api.until(run, result -> result.trials().ended() == 10);
        assertThat(partial.waiting()).singleElement().asString().contains(MINE, "assay prompts " + run);
        assertThat(page(run).items()).hasSize(30);

        assertThat(receipt(run, numbered(0, 35) + numbered(0, 1)))
                .isEqualTo(new Receipt(run, 30, 6, 0, 0, null, List.of()));
        RunResult result = api.succeeded(run);
        assertThat(receipt(run, numbered(0, 40))).isEqualTo(new Receipt(run, 0, 40, 0, 0, null, List.of()));

        assertThat(accuracy(result)).extracting(Metric::value, Metric::n).containsExactly(0.75, 40L);
        assertThat(result.notes()).anyMatch(note -> note.contains("posts its own replies"));
        assertThat(page(run).state()).isEqualTo(PromptPage.State.DONE);
        assertThat(stack.topics().read(Topic.SCORES, run).stream()
                        .map(ConsumerRecord::key)
                        .distinct())
                .hasSize(40);
    }

    @Test
    void aRequestWithOneBadRowStoresNothing() {
        String run = opened(Stack.forty(MINE + ", external/other", "repeats: 2"));
        String good = "{'item': 'q000001', 'subject': 'mine', 'repeat': 1, 'reply': '1'}\n";
        Map<String, String> causes = Map.of(
                "'item': 'q99', 'subject': 'mine', 'repeat': 0, 'reply': ''", "no prompt for item 'q99'",
                "'item': 'q000001', 'subject': 'mine', 'repeat': 1, 'reply': '2'", "already has another reply",
                "'item': 'q000002', 'subject': 'mine', 'repeat': 0, 'answer': '2'", "reply is missing",
                "'item': 'q000002', 'subject': 'mine', 'reply': '2'", "repeat is missing",
                "'item': 'q000002', 'subject': 'mine', 'repeat': 2, 'reply': '2'", "there is no repeat 2",
                "'item': 'q000002', 'repeat': 0, 'reply': '2'", "subject is missing",
                "'item': 'q000002', 'subject': 'gpt', 'repeat': 0, 'reply': '2'", "unknown external subject 'gpt'",
                "'item': 'q000002', 'subject': 'mine', 'variant': 'defualt', 'reply': '2'", "did you mean 'default'",
                "'item': 'q000002', 'subject': 'mine', 'repeat': 0, 'turn': 1, 'reply': '2'", "has not been asked",
                "'item': 'q000002', 'subject': 'mine', 'repeat': 0, 'reply': '2', 'finish': 'cut'", "'cut-off'");

        causes.forEach((row, cause) -> {
            HttpResponse<String> response = post(run, (good + "{" + row + "}").replace('\'', '"'));
            assertThat(response.statusCode()).isEqualTo(cause.contains("already") ? 409 : 400);
            assertThat(response.body()).contains("body, line 2: ", cause);
        });

        assertThat(page(run).items()).hasSize(160);
        assertThat(receipt(run, good.replace('\'', '"')).accepted()).isOne();
        api.command(run, "cancel", "");
        assertThat(api.until(run, RunResult::metricsFinal).trials().total()).isOne();
        assertThat(post(run, good.replace("q000001", "q000002").replace('\'', '"'))
                        .body())
                .contains("was cancelled");
    }

    @Test
    void missingRepliesBecomeErrorsOnClosingAndARetryAsksOnlyForThose() {
        String run = opened(Stack.forty(MINE, ""));
        receipt(run, numbered(0, 36) + """
                {"item": "q000036", "error": "timed out"}
                {"item": "q000037", "reply": "37", "finish": "cut-off"}""");

        assertThat(close(run).missing()).isEqualTo(2);

        assertThat(api.succeeded(run).trials()).isEqualTo(new TrialCounts(40, 36, 1, 3));
        assertThat(api.export(run).subList(36, 40))
                .extracting(TrialExport::error)
                .containsExactly("timed out", null, "no reply was posted", "no reply was posted");
        assertThat(post(run, numbered(39, 40)).body()).contains("have been closed");

        String retry = api.command(run, "resume", "{retryErrors: true}").run();
        assertThat(open(retry).items()).extracting(Prompt::item).containsExactly("q000036", "q000038", "q000039");
        assertThat(receipt(retry, numbered(0, 40))).isEqualTo(new Receipt(retry, 3, 0, 37, 0, null, List.of()));
        assertThat(api.succeeded(retry).trials()).isEqualTo(new TrialCounts(40, 39, 1, 0));
    }

    @Test
    void aClosedEpisodeEndsAsThatOfAModelThatStopsAnswering() {
        String run = opened("{suite: portfolio, generate: {seed: 7, steps: 3}, subjects: [%s]}".formatted(MINE));

        close(run);

        assertThat(api.settled(run).cause()).contains("no reply was posted");
    }

    @Test
    void theJudgeGradesPostedRepliesAndTheyCanBeRescored() {
        Stack.Model judge = stack.newModel();
        judge.fake().replies(request -> request.prompt().contains("no idea") ? "GRADE: I" : "GRADE: C");
        String spec = "{suite: custom, generate: {dataset: forty, scorer: judge}, subjects: [%s], roles: {judge: %s}}"
                .formatted(MINE, judge.name());
        assertThat(Json.read(Api.body(api.post("estimates", spec)), Estimate.class)
                        .models())
                .extracting(Estimate.Line::role, Estimate.Line::calls)
                .containsExactly(tuple("judge", 40L));
        String run = opened(spec);

        receipt(run, numbered(0, 40));

        assertThat(accuracy(api.succeeded(run)).value()).isEqualTo(0.75);
        judge.fake().replies(request -> "GRADE: C");
        assertThat(accuracy(api.succeeded(api.command(run, "rescore", "").run()))
                        .value())
                .isOne();
    }

    @Test
    void theCommandsCarryPromptsOutAndRepliesIn(@TempDir Path folder) throws IOException {
        Shell assay = stack.assay(folder);
        String run = api.submit(Stack.forty(MINE, ""));

        List<String> prompts = assay.run("prompts", run).out().lines().toList();
        Files.write(
                folder.resolve("first.jsonl"),
                prompts.stream()
                        .limit(38)
                        .map(line -> Json.read(line, ObjectNode.class))
                        .map(row -> row.put(
                                        "reply",
                                        row.at("/messages/0/content").asText().split(" ", -1)[1])
                                .toString())
                        .toList());
        Files.writeString(folder.resolve("second.csv"), "Item;Reply\r\nq000038;wrong\r\n");

        assertThat(prompts).hasSize(40);
        assertThat(assay.run("reply", run, "first.jsonl", "second.csv", "--close")
                        .out())
                .contains("accepted 39", "without a reply: 1, such as that of item q000039");
        assertThat(accuracy(api.succeeded(run)))
                .extracting(Metric::value, Metric::errors)
                .containsExactly(38.0 / 39, 1L);
    }

    /** Depends on the prompt alone, and gives something that each suite can read. */
    private static String reply(List<Message> messages) {
        String text = messages.stream().map(Message::content).collect(Collectors.joining("\n"));
        Random random = new Random(text.hashCode());
        Matcher stock = FIRST_STOCK.matcher(messages.get(messages.size() - 1).content());
        if (text.contains("\"orders\"") && stock.find()) {
            return "{\"orders\": [{\"symbol\": \"%s\", \"side\": \"buy\", \"amount\": %d}]}"
                    .formatted(stock.group(1), 500 + random.nextInt(1000));
        }
        return ANSWERS.get(random.nextInt(ANSWERS.size()));
    }

    /** As a client should: a few at a time, until nothing more is asked. */
    private List<Prompt> answerAll(String run, Function<Prompt, String> subject) {
        List<Prompt> asked = new ArrayList<>();
        await().atMost(Api.PATIENCE).until(() -> {
            PromptPage page = page(run);
            List<Prompt> some = page.items().stream().limit(7).toList();
            if (!some.isEmpty()) {
                asked.addAll(some);
                receipt(
                        run,
                        Json.write(some.stream()
                                .map(prompt -> ((ObjectNode) Json.tree(prompt)).put("reply", subject.apply(prompt)))
                                .toList()));
            }
            return page.state() == PromptPage.State.DONE;
        });
        return asked;
    }

    private List<JsonNode> graded(String run) {
        return api.export(run).stream()
                .<JsonNode>map(trial -> ((ObjectNode) Json.tree(trial))
                        .without(List.of("subject", "usage", "latencyMs", "modelVersion")))
                .toList();
    }

    /** Right but for every fourth. */
    private static String numbered(int first, int end) {
        return IntStream.range(first, end)
                .mapToObj(i ->
                        Json.write(Map.of("item", "q%06d".formatted(i), "reply", i % 4 == 3 ? "no idea" : i)) + "\n")
                .collect(Collectors.joining());
    }

    private static Metric accuracy(RunResult result) {
        return Api.metric(result, MINE, "default", "accuracy");
    }

    private String opened(String spec) {
        return open(api.submit(spec)).run();
    }

    private PromptPage open(String run) {
        return await().atMost(Api.PATIENCE)
                .until(() -> page(run), page -> !page.items().isEmpty());
    }

    private PromptPage page(String run) {
        return Json.read(Api.body(api.get("runs/" + run + "/prompts")), PromptPage.class);
    }

    private Receipt close(String run) {
        return Json.read(Api.body(api.post("runs/" + run + "/replies/close", "")), Receipt.class);
    }

    private Receipt receipt(String run, String replies) {
        return Json.read(Api.body(post(run, replies)), Receipt.class);
    }

    private HttpResponse<String> post(String run, String replies) {
        return api.post("runs/" + run + "/replies", "application/json", replies);
    }
}
