package dev.assay.e2e.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.assay.contracts.Json;
import dev.assay.contracts.Topic;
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
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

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

    /** Checks each as a CloudEvent and against its schema, and drops repeats by id, as a subscriber must. */
    private static List<ConsumerRecord<String, String>> events(Topic topic) {
        String type = topic.eventType().orElseThrow();
        Schema schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(Topic.class.getResourceAsStream("/schemas/" + type + ".json"));
        Map<String, ConsumerRecord<String, String>> byId = new LinkedHashMap<>();
        for (ConsumerRecord<String, String> record : Stack.shared().topics().read(topic, result.run())) {
            JsonNode data = Json.read(record.value(), JsonNode.class);
            assertThat(schema.validate(data)).isEmpty();
            assertThat(data.at("/labels/team").asText()).isEqualTo("advice");
            assertThat(Stream.of("ce_specversion", "ce_type", "content-type").map(name -> Topics.header(record, name)))
                    .containsExactly("1.0", type, "application/json");
            assertThat(Topics.header(record, "ce_source")).isNotEmpty();
            assertThat(record.key())
                    .isEqualTo(data.get(topic == Topic.SCORES ? "trial" : "run").asText());
            byId.putIfAbsent(Topics.header(record, "ce_id"), record);
        }
        return List.copyOf(byId.values());
    }

    private static <T> List<T> values(List<ConsumerRecord<String, String>> records, Class<T> type) {
        return records.stream().map(record -> Json.read(record.value(), type)).toList();
    }
}
