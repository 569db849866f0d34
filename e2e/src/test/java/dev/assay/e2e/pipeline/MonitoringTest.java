package dev.assay.e2e.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Documents;
import dev.assay.contracts.Json;
import dev.assay.contracts.Page;
import dev.assay.contracts.Service;
import dev.assay.contracts.Topic;
import dev.assay.contracts.status.DeadLetterInfo;
import dev.assay.contracts.status.Status;
import dev.assay.e2e.local.Shell;
import dev.assay.e2e.provider.Fault;
import dev.assay.testkit.Repository;
import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The status, dead letters, and the metrics that the alert rules and the Grafana dashboard rely on. */
@ObservedStack.Alone
class MonitoringTest {
    private static final Path OBSERVABILITY = Repository.root().resolve("deploy/observability");

    /** A name with an underscore that is not called, quoted or in a list of labels, with its label matchers. */
    private static final Pattern SELECTOR = Pattern.compile("\\b([a-z]\\w*_\\w+)\\b(?!\\()(\\{[^}]*})?");

    private final Stack stack = ObservedStack.get();
    private final Api api = stack.api;

    @TempDir
    Path folder;

    @Test
    void eachMetricAndLabelThatARuleOrPanelNamesIsInAScrape() throws Exception {
        Stack.Model model = stack.newModel();
        model.fake()
                .failsNext(Fault.SERVER_ERROR)
                .failsWhen(
                        request -> Stack.number(request) == 5,
                        Fault.error(400, "invalid_request_error", "not that one"));
        String run = api.run(Stack.forty(model.name(), "")).run();
        status();
        String scrape = HttpClient.newHttpClient()
                .send(
                        HttpRequest.newBuilder(stack.process.url().resolve("/q/metrics"))
                                .header("Accept", "text/plain")
                                .build(),
                        HttpResponse.BodyHandlers.ofString())
                .body();

        List<String> queries = new ArrayList<>(document("rules.yaml").findValuesAsText("expr"));
        queries.addAll(document("grafana-dashboard.json").findValuesAsText("expr"));
        assertThat(queries).hasSizeGreaterThan(20).allSatisfy(query -> assertAnswers(query, scrape));
        assertThat(scrape).doesNotContain(run, "question");
        String labels = "\\{[^}]*%s[^}]*\\bmodel=\"" + model.name() + "\"[^}]*} %s\n";
        assertThat(scrape)
                .containsPattern(
                        "gen_ai_client_operation_duration_seconds_count" + labels.formatted("error_type=\"\"", "39.0"))
                .containsPattern("gen_ai_client_operation_duration_seconds_count"
                        + labels.formatted("error_type=\"passing\"", "1.0"))
                .containsPattern("gen_ai_client_token_usage_sum"
                        + labels.formatted(
                                "type=\"output\"", api.show(run).usage().outputTokens() + ".0"));
    }

    @Test
    void eachAlertHasItsEntryInTheRunbook() throws IOException {
        JsonNode rules = document("rules.yaml");
        List<String> alerts = rules.findValuesAsText("alert");
        String page = "docs/operations/monitoring.md";

        assertThat(Files.readAllLines(Repository.root().resolve(page)))
                .filteredOn(line -> line.startsWith("### Assay"))
                .containsExactlyElementsOf(
                        alerts.stream().map(alert -> "### " + alert).toList());
        assertThat(rules.findValuesAsText("runbook"))
                .isEqualTo(alerts.stream()
                        .map(alert -> page + "#" + alert.toLowerCase(Locale.ROOT))
                        .toList());
    }

    @Test
    void theStatusShowsAStagesBacklogAndTroubleUntilItRecovers() throws IOException {
        Shell assay = stack.assay(folder);
        String run;
        stack.tables().execute("alter table scoring.score rename to away");
        try {
            run = api.submit(Stack.forty(stack.newModel().name(), ""));
            await().atMost(Api.PATIENCE).until(() -> scoring().health() == Status.Health.TROUBLED && unscored() >= 40);
            Shell.Result troubled = assay.run("status");

            assertThat(troubled.out())
                    .containsPattern("scoring-service +troubled +1 +\\d\\d+ +\\w+\\.answers")
                    .containsPattern("Trouble: a batch from \\w+\\.answers fails.*scoring.score");
            assertThat(troubled.exit()).isEqualTo(1);
        } finally {
            stack.tables().execute("alter table scoring.away rename to score");
        }

        api.succeeded(run);
        await().atMost(Api.PATIENCE).until(() -> status().healthy() && unscored() == 0);
        assertThat(assay.run("status", "--json").json().path("stages")).hasSize(Service.values().length);
    }

    @Test
    void aRunFinishesWhenItsDeadLetterIsReplayed() throws IOException {
        String model = stack.newModel().name();
        Shell assay = stack.assay(folder);
        String run;
        stack.tables()
                .execute(
                        "alter table scoring.score add constraint mishap check (body not like '%%q000003%%' or body not like '%%\"%s\"%%') not valid"
                                .formatted(model));
        try {
            run = api.submit(Stack.forty(model, ""));
            String first = awaitLetter("mishap");
            Api.body(api.post("dead-letters/" + first + "/replay", ""));
            assertThat(awaitLetter("mishap")).isNotEqualTo(first);
            assertThat(Api.refusal(api.post("dead-letters/" + first + "/replay", ""), 404))
                    .contains("no dead letter");
        } finally {
            stack.tables().execute("alter table scoring.score drop constraint mishap");
        }
        String letter = awaitLetter("mishap");
        api.until(run, result -> result.trials().ended() == 39);
        assertThat(status().deadLetters()).isPositive();
        assertThat(assay.run("dead-letters", "list").out()).contains(letter);
        assertThat(assay.run("dead-letters", "show", letter).out()).contains("mishap", "\"run\":\"" + run);

        assertThat(assay.run("dead-letters", "replay", letter).out()).isEqualTo("Dead letters replayed: 1\n");
        assertThat(api.succeeded(run).trials().scored()).isEqualTo(40);

        stack.topics().write(List.of(stack.topics().record(Topic.TOTALS, "nul\0", "worthless\0")));
        awaitLetter("worthless");
        assertThat(assay.run("dead-letters", "discard", "--all", "--json")
                        .json()
                        .path("discarded"))
                .isNotEmpty();
        assertThat(status().deadLetters()).isZero();
    }

    private static void assertAnswers(String query, String scrape) {
        String bare = query.replaceAll("\\b(by|on) \\([^)]*\\)|\\[[^]]*]", "");
        List<MatchResult> selectors = SELECTOR.matcher(bare).results().toList();
        List<String> labels = Pattern.compile("\\b(?:by|on) \\(([^)]*)\\)")
                .matcher(query)
                .results()
                .flatMap(list -> Stream.of(list.group(1).split(", ")))
                // Prometheus adds these.
                .filter(label -> !Set.of("namespace", "instance").contains(label))
                .toList();
        assertThat(selectors).as(query).isNotEmpty();
        for (MatchResult selector : selectors) {
            List<String> matchers = Pattern.compile("\\w+=\"[^\"]*\"|\\w+(?=!=)")
                    .matcher(String.valueOf(selector.group(2)))
                    .results()
                    .map(MatchResult::group)
                    .toList();
            assertThat(scrape.lines().filter(line -> line.matches(selector.group(1) + "[{ ].*")))
                    .as("%s in %s", selector.group(), query)
                    .anyMatch(line -> matchers.stream().allMatch(line::contains)
                            && labels.stream().allMatch(label -> line.matches(".*[{,]" + label + "=.*")));
        }
    }

    private String awaitLetter(String cause) {
        return await().atMost(Api.PATIENCE)
                .until(
                        () -> Json.read(Api.body(api.get("dead-letters")), new TypeReference<Page<DeadLetterInfo>>() {})
                                .items()
                                .stream()
                                .filter(letter -> letter.cause().contains(cause))
                                .findFirst(),
                        Optional::isPresent)
                .orElseThrow()
                .id();
    }

    private Status status() {
        return Json.read(Api.body(api.get("status")), Status.class);
    }

    private long unscored() {
        return scoring().backlog().get(Topic.ANSWERS.fullName(stack.installation.topicPrefix()));
    }

    private Status.Stage scoring() {
        return status().stages().stream()
                .filter(stage -> stage.name().equals("scoring-service"))
                .findFirst()
                .orElseThrow();
    }

    private static JsonNode document(String name) throws IOException {
        return Documents.parse(Files.readString(OBSERVABILITY.resolve(name)), name);
    }
}
