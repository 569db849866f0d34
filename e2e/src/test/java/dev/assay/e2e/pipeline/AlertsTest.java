package dev.assay.e2e.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.assay.contracts.Json;
import dev.assay.contracts.Topic;
import dev.assay.contracts.alert.Alert;
import dev.assay.contracts.alert.Change;
import dev.assay.contracts.alert.HistoryPoint;
import dev.assay.contracts.schedule.Tick;
import dev.assay.contracts.score.Metric;
import dev.assay.e2e.local.Shell;
import dev.assay.e2e.provider.Fault;
import dev.assay.testkit.Repository;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What is told, and to whom, when a scheduled model changes. */
class AlertsTest {
    private final Stack stack = Stack.shared();
    private final Api api = stack.api;
    private final Stack.Model model = stack.newModel();

    @Test
    @Tag("slow")
    void aModelThatTurnsWorseRaisesOneAlertWhichThePythonSubscriberPrints() {
        Scheduled schedule = Scheduled.named("turning").apply(Stack.forty(model.name(), ""), "");
        try (ExampleSubscriber subscriber = ExampleSubscriber.python(stack.installation, "alerts")) {
            answersRightly(36);
            schedule.measure();
            schedule.measure();
            assertThat(schedule.alerts()).isEmpty();

            answersRightly(20);
            schedule.dueSince("1 second");
            schedule.awaitHistoryOf(3);
            Tick last = schedule.measure();

            Alert alert = schedule.awaitAlerts("metric-fell open").get(0);
            assertThat(alert.summary()).startsWith("accuracy of " + model.name() + " fell from 0.9000 to 0.5000");
            assertThat(alert.evidence().change().loss()).isCloseTo(0.4, within(1e-9));
            assertThat(subscriber.until("\"turning\"", lines -> !lines.isEmpty()))
                    .singleElement()
                    .satisfies(line -> assertThat(Json.read(line.substring("alert ".length()), Alert.class))
                            .isEqualTo(alert));
            Metric reported = Api.metric(api.show(last.run()), model.name(), "default", "accuracy");
            assertThat(schedule.history("accuracy").get(3))
                    .extracting(HistoryPoint::value, HistoryPoint::low, HistoryPoint::high)
                    .containsExactly(reported.value(), reported.low(), reported.high());
            awaitGauges(
                    "assay_metric_value{metric=\"accuracy\",schedule=\"turning\",subject=\"%s\",variant=\"default\"} 0.5"
                            .formatted(model.name()),
                    "assay_alerts_open{kind=\"metric-fell\",schedule=\"turning\"} 1.0");

            answersRightly(36);
            schedule.measure();

            schedule.awaitAlerts("metric-fell recovered");
            assertThat(subscriber.until("\"turning\"", lines -> lines.size() > 1))
                    .hasSize(2);
            assertEventsFitTheirSchema("turning");
        }
        Api.body(schedule.remove());
        Scheduled.until(this::scrape, text -> !text.contains("schedule=\"turning\""));
        assertThat(schedule.history("accuracy")).hasSize(5);
    }

    @Test
    void theReferenceOutlivesTheScoresOfItsRun() throws SQLException {
        Scheduled schedule = Scheduled.named("forgetful").apply(Stack.forty(model.name(), ""), "");
        String first = schedule.measure().run();
        assertThat(stack.count(
                        "with gone as (delete from scoring.score where run = '%s' returning later_positions) select sum(1 + cardinality(later_positions)) from gone"
                                .formatted(first)))
                .isGreaterThanOrEqualTo(40);

        answersRightly(10);
        schedule.measure();

        assertThat(schedule.awaitAlerts("metric-fell open").get(0).evidence().change())
                .extracting(Change::reference, Change::referenceRuns)
                .containsExactly(0.75, List.of(first));
    }

    @Test
    void errorsInvalidAnswersAndANewVersionEachHaveTheirAlert() {
        Scheduled schedule = Scheduled.named("kinds")
                .apply(
                        "{suite: custom, generate: {dataset: forty, scorer: number}, subjects: [%s]}"
                                .formatted(model.name()),
                        "");
        // The answers that turn into errors and invalid ones were wrong anyway, so accuracy does not fall.
        answersRightly(16);
        schedule.measure();

        model.fake()
                .version("next")
                .failsWhen(request -> Stack.number(request) >= 28, Fault.OVERFLOW)
                .failsWhen(request -> Stack.number(request) >= 16, Fault.REFUSAL);
        schedule.measure();

        List<Alert> alerts = schedule.awaitAlerts("model-changed open", "errors-rose open", "invalid-rose open");
        assertThat(alerts.get(0).summary()).contains("reported next-v1", "before it " + model.name() + "-v1");
        assertThat(alerts.get(1).evidence().change().value()).isCloseTo(0.3, within(1e-9));
        assertThat(alerts.get(2).evidence().change().value()).isCloseTo(12.0 / 28, within(1e-9));
        assertThat(schedule.history("accuracy").get(1).change().loss()).isCloseTo(0, within(1e-9));

        Api.body(api.post("alerts/" + alerts.get(0).alert() + "/accept", ""));
        model.fake().mend();
        schedule.measure();

        schedule.awaitAlerts("model-changed accepted", "errors-rose recovered", "invalid-rose recovered");
        assertThat(Api.refusal(api.post("alerts/" + alerts.get(1).alert() + "/accept", ""), 409))
                .contains("already been cleared");
        assertEventsFitTheirSchema("kinds");
    }

    @Test
    void aWebhookGetsEachEventSignedAndInOrderOnceItIsBack() {
        stack.webhook.refused.add("hooked");
        Scheduled hooked =
                Scheduled.named("hooked").apply(Stack.forty("baseline/oracle", "labels: {page: oncall}"), "");
        Scheduled other = Scheduled.named("unhooked").apply(Stack.forty("baseline/oracle", ""), "");
        Stream.of(hooked, other).forEach(schedule -> schedule.dueSince("1 hour"));
        other.awaitAlerts("run-missed recovered");
        Alert alert = hooked.awaitAlerts("run-missed recovered").get(0);
        String deliveries = "alerts/" + alert.alert() + "/deliveries";
        Scheduled.until(() -> api.get(deliveries).body(), text -> text.contains("HTTP status 307"));

        stack.webhook.refused.remove("hooked");

        Scheduled.until(() -> api.get(deliveries).body(), text -> !text.contains("pending"));
        List<WebhookReceiver.Call> calls = stack.webhook.calls("hooked");
        assertThat(calls)
                .hasSizeGreaterThan(2)
                .allMatch(call -> call.signed() && call.path().endsWith(WebhookReceiver.PATH_TOKEN));
        assertThat(calls.subList(0, calls.size() - 1))
                .allMatch(call -> call.id().equals(alert.alert() + "-1"));
        assertThat(calls)
                .filteredOn(WebhookReceiver.Call::taken)
                .extracting(call -> call.body().at("/data/state").asText())
                .containsExactly("raised", "cleared");
        assertThat(stack.webhook.calls("unhooked")).isEmpty();
        assertThat(stack.process.output())
                .contains("to webhook 'oncall' failed")
                .doesNotContain(WebhookReceiver.SECRET, WebhookReceiver.PATH_TOKEN);
    }

    @Test
    void theCommandsRunTheExampleAndAcceptAFall(@TempDir Path folder) throws IOException {
        Shell assay = stack.assay(folder);
        String example =
                Repository.root().resolve("examples/schedules/nightly.yaml").toString();
        assertThat(assay.run("schedule", "apply", example).out()).contains("is added", "(America/New_York)");
        assertThat(assay.run("schedule", "fire", "advisor-nightly", "--json")
                        .json()
                        .get("tick")
                        .asInt())
                .isEqualTo(1);
        Scheduled.named("advisor-nightly").awaitHistoryOf(1);
        assertThat(assay.run("schedule", "history", "advisor-nightly").out())
                .contains("undcg of baseline/momentum", "hr@1 of baseline/momentum")
                .doesNotContain("mrr");
        assertThat(assay.run("schedule", "list").out())
                .containsPattern("advisor-nightly +convfinre +frozen.*succeeded");
        assertThat(assay.run("schedule", "remove", "advisor-nightly").out()).contains("is removed");

        Scheduled schedule = Scheduled.named("accepting").apply(Stack.forty(model.name(), ""), "");
        schedule.measure();
        answersRightly(10);
        schedule.measure();
        String alert = schedule.awaitAlerts("metric-fell open").get(0).alert();
        assertThat(assay.run("alerts", "--schedule", "accepting").out()).contains(alert, "fell from 0.7500 to 0.2500");
        assertThat(assay.run("alerts", "accept", alert).out()).contains("Accepted.");
        schedule.measure();

        schedule.awaitAlerts("metric-fell accepted");
        assertThat(schedule.history("accuracy").get(2).change().reference()).isEqualTo(0.25);
    }

    /** The first so many of the forty questions. */
    private void answersRightly(int count) {
        model.fake().replies(request -> Stack.number(request) < count ? "" + Stack.number(request) : "1000");
    }

    private void awaitGauges(String... lines) {
        Scheduled.until(this::scrape, text -> text.lines().toList().containsAll(List.of(lines)));
    }

    private String scrape() {
        return Api.body(Api.send(HttpRequest.newBuilder(stack.process.url().resolve("/q/metrics"))));
    }

    private void assertEventsFitTheirSchema(String schedule) {
        assertThat(stack.topics().events(Topic.ALERTS, '"' + schedule + '"')).isNotEmpty();
    }
}
