package dev.assay.e2e.faults;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.Topic;
import dev.assay.contracts.market.BarEvent;
import dev.assay.contracts.run.RunEvent;
import dev.assay.contracts.run.RunResult;
import dev.assay.contracts.run.RunState;
import dev.assay.contracts.run.RunSummary;
import dev.assay.contracts.run.TrialExport;
import dev.assay.contracts.score.ScoreEvent;
import dev.assay.e2e.faults.Evidence.Answer;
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
                .map(result -> run(result, announced.getOrDefault(result.run(), Set.of())))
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

    long replayedBars() {
        return read(Topic.BARS)
                .filter(record ->
                        Json.read(record.value(), BarEvent.class).feed().equals(Replay.FEED))
                .count();
    }

    /** The ids of the requests that wait for their result to be stored. */
    Set<String> unstored() throws SQLException {
        return column("select ids[at] from (table run.call_page union all table dialogue.call_page) pages,"
                + " generate_subscripts(ids, 1) at where substr(status, at, 1) in ('s', 'w')");
    }

    /** The live runs that have taken and timed every reply, and only wait for their feed. */
    Set<String> awaitingBars() throws SQLException {
        return column(
                "select owner from run.call_page group by owner having bool_and(coalesce(until > 'epoch', false))");
    }

    /** The services that have events yet to publish. */
    Set<String> owingEvents() throws SQLException {
        return column(
                "select 'run' from run.outbox_page union select 'scoring' from scoring.outbox_page union select 'dialogue' from dialogue.outbox_page");
    }

    private Run run(RunResult result, Set<RunState> announced) {
        List<TrialExport> export = api.export(result.run());
        return new Run(
                result.run(),
                result.name(),
                result.createdAt(),
                result.endedAt(),
                result.state(),
                announced,
                result.corpus(),
                result.trials(),
                result.metricsFinal() ? result.metrics() : List.of(),
                export.stream()
                        .map(trial -> new Trial(cell(trial), trial.outcome(), trial.scores()))
                        .toList(),
                export.stream()
                        .map(trial -> new Answer(cell(trial), trial.reply(), trial.verdict(), trial.error()))
                        .toList());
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

    private static String cell(TrialExport trial) {
        return cell(trial.item(), trial.subject(), trial.variant(), trial.repeat());
    }

    private static String cell(String item, String subject, String variant, int repeat) {
        return item + " " + subject + " " + variant + " " + repeat;
    }
}
