package dev.assay.e2e.faults;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.Topic;
import dev.assay.contracts.run.RunEvent;
import dev.assay.contracts.run.RunState;
import dev.assay.contracts.run.RunSummary;
import dev.assay.contracts.score.ScoreEvent;
import dev.assay.e2e.faults.Evidence.Letter;
import dev.assay.e2e.faults.Evidence.Run;
import dev.assay.e2e.faults.Evidence.Score;
import dev.assay.e2e.faults.Evidence.Trial;
import dev.assay.e2e.pipeline.Api;
import dev.assay.e2e.pipeline.Topics;
import dev.assay.testkit.Installation;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerRecord;

/** Gathers evidence from the API and the topics. Only work that is under way is read from the database. */
record Witness(Api api, Installation installation) {
    List<Run> runs(List<RunSummary> summaries) {
        Map<String, Set<RunState>> announced = read(Topic.RUNS)
                .map(record -> Json.read(record.value(), RunEvent.class))
                .collect(Collectors.groupingBy(RunEvent::run, Collectors.mapping(RunEvent::state, Collectors.toSet())));
        return summaries.stream()
                .map(summary -> api.show(summary.run()))
                .map(result -> new Run(
                        result.run(),
                        result.suite(),
                        result.state(),
                        announced.getOrDefault(result.run(), Set.of()),
                        result.corpus(),
                        result.trials(),
                        result.metricsFinal() ? result.metrics() : List.of(),
                        api.export(result.run()).stream()
                                .map(trial -> new Trial(
                                        cell(trial.item(), trial.subject(), trial.variant(), trial.repeat()),
                                        trial.outcome(),
                                        trial.scores()))
                                .toList()))
                .toList();
    }

    List<Score> scores() {
        return read(Topic.SCORES)
                .map(record -> {
                    ScoreEvent score = Json.read(record.value(), ScoreEvent.class);
                    Trial trial = new Trial(
                            cell(score.item(), score.subject(), score.variant(), score.repeat()),
                            score.outcome(),
                            score.scores());
                    return new Score(Topics.header(record, "ce_id"), score.run(), trial, record.value());
                })
                .toList();
    }

    List<Letter> letters() {
        return read(Topic.DEAD_LETTERS)
                .map(record -> new Letter(
                        Json.read(record.value(), JsonNode.class).path("key").asText(),
                        record.key() + ", "
                                + Json.read(record.value(), JsonNode.class)
                                        .path("cause")
                                        .asText()))
                .toList();
    }

    /** The ids of the requests that wait for their result to be stored. */
    Set<String> unstored() throws SQLException {
        return column("select ids[at] from (table run.call_page union all table dialogue.call_page) pages,"
                + " generate_subscripts(ids, 1) at where substr(status, at, 1) in ('s', 'w')");
    }

    /** The services that have events yet to publish. */
    Set<String> owingEvents() throws SQLException {
        return column(
                "select 'run' from run.outbox_page union select 'scoring' from scoring.outbox_page union select 'dialogue' from dialogue.outbox_page");
    }

    private Set<String> column(String sql) throws SQLException {
        try (Connection database = installation.openDatabase();
                Statement statement = database.createStatement();
                ResultSet rows = statement.executeQuery(sql)) {
            Set<String> values = new HashSet<>();
            while (rows.next()) {
                values.add(rows.getString(1));
            }
            return values;
        }
    }

    private Stream<ConsumerRecord<String, String>> read(Topic topic) {
        return new Topics(installation).read(topic, "").stream().filter(record -> !Broker.isUnreadable(record.key()));
    }

    private static String cell(String item, String subject, String variant, int repeat) {
        return item + " " + subject + " " + variant + " " + repeat;
    }
}
