package dev.assay.scoring.scores;

import dev.assay.contracts.Topic;
import dev.assay.contracts.run.Answer;
import dev.assay.platform.async.Loops;
import dev.assay.platform.async.Workers;
import dev.assay.platform.messaging.Event;
import dev.assay.platform.messaging.Inbox;
import dev.assay.platform.storage.Tx;
import dev.assay.scoring.ScoringStore;
import dev.assay.scoring.metrics.MetricTimer;
import dev.assay.scoring.metrics.ScoreTable;
import dev.assay.scoring.metrics.TrialScore;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.eclipse.microprofile.reactive.messaging.Incoming;

/** Scores each answer once, however often it is delivered. */
@Singleton
class Answers {
    private final Inbox inbox;
    private final ScoringStore store;
    private final MetricTimer timer;

    Answers(Inbox inbox, ScoringStore store, MetricTimer timer) {
        this.inbox = inbox;
        this.store = store;
        this.timer = timer;
    }

    @Incoming("scoring-answers")
    Uni<Void> onAnswers(ConsumerRecords<String, byte[]> records) {
        return inbox.accept(
                records,
                Answer.class,
                answers -> Workers.call(() -> grade(answers))
                        .chain(runs -> store.transaction(
                                tx -> Loops.each(runs.entrySet(), run -> store(tx, run.getKey(), run.getValue()))))
                        .invoke(timer::nudge));
    }

    /** By run and position, so that a repeat within the batch is dropped too. */
    private static SortedMap<String, SortedMap<Long, Grader.Graded>> grade(List<Answer> answers) {
        SortedMap<String, SortedMap<Long, Grader.Graded>> runs = new TreeMap<>();
        for (Answer answer : answers) {
            runs.computeIfAbsent(answer.run(), run -> new TreeMap<>())
                    .computeIfAbsent(answer.position(), position -> Grader.grade(answer));
        }
        return runs;
    }

    private static Uni<Void> store(Tx tx, String run, SortedMap<Long, Grader.Graded> batch) {
        return ScoreTable.addNew(
                        tx,
                        run,
                        batch.values().stream().map(Grader.Graded::score).toList())
                .chain(added -> {
                    added.stream()
                            .filter(TrialScore::named)
                            .map(score -> Objects.requireNonNull(batch.get(score.position()))
                                    .event())
                            .forEach(event -> tx.publish(Event.of(Topic.SCORES, event.trial(), event)));
                    return ScoreTable.addSums(tx, run, added);
                });
    }
}
