package dev.assay.e2e.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.Topic;
import dev.assay.contracts.events.AsyncApi;
import dev.assay.contracts.run.Replay;
import dev.assay.contracts.run.RunEvent;
import dev.assay.contracts.run.RunResult;
import dev.assay.contracts.run.RunState;
import dev.assay.contracts.run.SubjectResult;
import dev.assay.contracts.run.TrialCounts;
import dev.assay.contracts.score.Finding;
import dev.assay.contracts.score.Metric;
import dev.assay.contracts.score.MetricEvent;
import dev.assay.contracts.score.ScoreEvent;
import dev.assay.e2e.provider.Fault;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a subscriber with a plain Kafka consumer sees of one run. */
class PublicTopicsTest {
    private static RunResult result;
    private static Stack.Model model;

    @BeforeAll
    static void runWithEveryOutcome() {
        Stack stack = Stack.shared();
        Advisor.importStudy(stack.api, "small");
        model = stack.newModel();
        model.fake()
                .replies(Advisor::reply)
                .failsNext(Fault.OVERFLOW, Fault.CUT_OFF)
                .holdAfter(10);
        String run = stack.api.submit("""
                {suite: convfinre, generate: {prices: small, choices: small}, subjects: [%s], labels: {team: advice},
                 variants: [{name: default}, {name: blind, history: false}]}""".formatted(model.name()));
        stack.api.until(
                run,
                running -> running.metrics().stream()
                        .anyMatch(metric -> metric.subject().equals(model.name()) && metric.n() > 0));
        model.fake().release();
        result = stack.api.succeeded(run);
    }

    @Test
    void thereIsOneScoreEventForEachTrialWithItsOutcome() {
        List<ConsumerRecord<String, String>> records = events(Topic.SCORES);
        List<ScoreEvent> scores = values(records, ScoreEvent.class);

        assertThat(result.trials()).isEqualTo(new TrialCounts(30, 28, 1, 1));
        assertThat(records)
                .extracting(ConsumerRecord::key)
                .containsExactlyElementsOf(
                        scores.stream().map(ScoreEvent::trial).toList());
        assertThat(scores)
                .extracting(score -> List.of(score.item(), score.variant(), score.outcome(), score.scores()))
                .containsExactlyInAnyOrderElementsOf(Stack.shared().api.export(result.run()).stream()
                        .map(trial -> List.of(trial.item(), trial.variant(), trial.outcome(), trial.scores()))
                        .toList());
        assertThat(records).noneMatch(record -> record.value().contains("final_rank"));
    }

    @Test
    void runningMetricsComeFirstAndTheFinalOnesAreTheResults() {
        List<MetricEvent> events = values(events(Topic.METRICS), MetricEvent.class);
        long last = events.stream().mapToLong(MetricEvent::sequence).max().orElseThrow();

        assertThat(events)
                .anyMatch(event -> !event.isFinal())
                .allMatch(event -> event.isFinal() == (event.sequence() == last));
        assertThat(events.stream().filter(MetricEvent::isFinal).flatMap(event -> event.metrics().stream()))
                .containsExactlyInAnyOrderElementsOf(result.metrics());
    }

    @Test
    void theReportHasTheGainFromHistoryAndTheTrivialBaselinesUnasked() {
        assertThat(Api.metric(result, model.name(), "default", "history_gain"))
                .extracting(Metric::n, Metric::errors)
                .containsExactly(14L, 1L);
        assertThat(result.metrics())
                .filteredOn(metric -> metric.slice().containsKey("step"))
                .hasSize(5);
        assertThat(result.findings())
                .extracting(Finding::subject, Finding::name)
                .containsExactly(tuple(model.name(), "advisor_type"));
        assertThat(Api.metric(result, "baseline/momentum", "default", "tau_momentum")
                        .value())
                .isEqualTo(1);
        assertThat(result.subjects()).noneMatch(subject -> subject.kind() == SubjectResult.Kind.ORACLE);
    }

    @Test
    void eachChangeOfStateIsAnEvent() {
        await().atMost(Api.PATIENCE)
                .untilAsserted(() -> assertThat(values(events(Topic.RUNS), RunEvent.class).stream()
                                .sorted(Comparator.comparingLong(RunEvent::sequence))
                                .map(RunEvent::state))
                        .containsExactly(RunState.BUILDING, RunState.RUNNING, RunState.SUCCEEDED));
    }

    @Test
    void aReplayRepeatsEachKeptEventExactlyAndChangesNothing(@TempDir Path folder) throws IOException {
        Stack stack = Stack.shared();
        stack.topics().awaitSome(Topic.RUNS, result.run(), 3);
        List<Topic> topics = List.of(Topic.SCORES, Topic.METRICS, Topic.RUNS);
        List<String> kept = topics.stream()
                .flatMap(topic -> events(topic).stream())
                .filter(record -> !record.value().contains("\"final\":false"))
                .map(PublicTopicsTest::whole)
                .toList();
        List<String> before = published(topics);

        JsonNode counts =
                stack.assay(folder).run("replay", result.run(), "--json").json();

        List<String> added = new ArrayList<>(published(topics));
        before.forEach(added::remove);
        assertThat(added).containsExactlyInAnyOrderElementsOf(kept);
        assertThat(Json.read(counts, Replay.class))
                .isEqualTo(new Replay(result.run(), 30, 2L * result.subjects().size(), 3));
        // This run's scores follow the replayed ones through the same partitions.
        stack.api.run(Stack.forty("baseline/oracle", "repeats: 5"));
        assertThat(stack.api.show(result.run())).isEqualTo(result);
    }

    @Test
    void theApiServesTheDocumentThatEventsAreCheckedAgainst() {
        Stack stack = Stack.shared();
        String prefix = stack.installation.topicPrefix();

        JsonNode document = Json.read(Api.body(stack.api.get("asyncapi")), JsonNode.class);

        assertThat(document.toString()).isEqualTo(AsyncApi.document(prefix).toString());
        assertThat(document.findValuesAsText("address"))
                .containsExactlyElementsOf(Topic.published().stream()
                        .map(topic -> topic.fullName(prefix))
                        .toList());
        assertThat(document.findValuesAsText("$ref"))
                .hasSize(2 * Topic.published().size())
                .allMatch(reference -> document.at(reference.substring(1)).isObject());
    }

    private static List<ConsumerRecord<String, String>> events(Topic topic) {
        List<ConsumerRecord<String, String>> records = Stack.shared().topics().events(topic, result.run());
        assertThat(records).allMatch(record -> record.value().contains("\"labels\":{\"team\":\"advice\"}"));
        return records;
    }

    /** With their repeats. */
    private static List<String> published(List<Topic> topics) {
        return topics.stream()
                .flatMap(topic -> Stack.shared().topics().read(topic, result.run()).stream())
                .map(PublicTopicsTest::whole)
                .toList();
    }

    private static String whole(ConsumerRecord<String, String> record) {
        return String.join(" ", record.topic(), record.key(), Topics.header(record, "ce_id"), record.value());
    }

    private static <T> List<T> values(List<ConsumerRecord<String, String>> records, Class<T> type) {
        return records.stream().map(record -> Json.read(record.value(), type)).toList();
    }
}
