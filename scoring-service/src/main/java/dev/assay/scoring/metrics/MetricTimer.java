package dev.assay.scoring.metrics;

import dev.assay.contracts.Json;
import dev.assay.contracts.Topic;
import dev.assay.contracts.run.RunTotal;
import dev.assay.contracts.run.Variant;
import dev.assay.contracts.score.MetricEvent;
import dev.assay.platform.async.Job;
import dev.assay.platform.async.Jobs;
import dev.assay.platform.async.Loops;
import dev.assay.platform.async.Workers;
import dev.assay.platform.messaging.Event;
import dev.assay.platform.storage.Tx;
import dev.assay.scoring.ScoringStore;
import dev.assay.suites.Suites;
import dev.assay.suites.stage.Baseline;
import dev.assay.suites.stage.ScoringStage;
import io.quarkus.runtime.Startup;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;

/** Publishes each run's metrics at most once a second, and finalises them once, when the count matches the total. */
@Startup
@Singleton
public class MetricTimer {
    private static final Duration PERIOD = Duration.ofMillis(500);

    /**
     * A run that ends within its first second goes straight to its final metrics. One that will end within the next
     * gets a second more, since running metrics would make its final ones wait.
     */
    private static final String DUE = """
            select id from scoring.run r, lateral (select coalesce(sum(trials), 0) as fresh from scoring.new_sums where run = r.id) s
            where not finalised and (published_at is null or published_at <= now() - interval '1 second')
              and (counted + fresh >= total or (fresh > 0 and coalesce(published_at, announced_at)
                <= now() - interval '1 second' * case when counted + 2 * fresh >= total then 2 else 1 end))
            order by counted + fresh >= total, total""";

    private final ScoringStore store;
    private final Job job;

    MetricTimer(ScoringStore store, Jobs jobs) {
        this.store = store;
        this.job = jobs.every(PERIOD, "publishing metrics", this::publishDue);
    }

    public void nudge() {
        job.nudge();
    }

    private Uni<Void> publishDue() {
        return store.transaction(tx -> tx.list(DUE, row -> row.text(0)))
                .chain(runs -> Loops.eachDespiteFailures(
                        runs,
                        run -> store.transaction(tx -> claim(tx, run)
                                .chain(claimed -> claimed
                                        ? publish(tx, run)
                                        : Uni.createFrom().voidItem()))));
    }

    /** Another replica may be at this run, or have just been. */
    private static Uni<Boolean> claim(Tx tx, String run) {
        return tx.update("""
                update scoring.run set published_at = now() where id = (
                  select id from scoring.run where id = $1 and not finalised
                    and (published_at is null or published_at <= now() - interval '1 second')
                  for update skip locked)""", run).map(rows -> rows == 1);
    }

    private static Uni<Void> publish(Tx tx, String id) {
        return tx.session().get(ScoredRun.class, id).chain(run -> {
            RunTotal announcement = Json.read(run.announcement, RunTotal.class);
            ScoringStage stage = Suites.named(announcement.suite()).scoring();
            RunningSums sums = run.sums == null ? RunningSums.empty() : Json.read(run.sums, RunningSums.class);
            return ScoreTable.takeSums(tx, id, sums)
                    .chain(fresh -> {
                        run.counted += fresh;
                        run.sequence++;
                        run.finalised = run.counted >= run.total;
                        run.sums = run.finalised ? null : Json.write(sums);
                        return run.finalised
                                ? fold(tx, announcement, stage).chain(fold -> events(run, announcement, fold::summary))
                                : events(
                                        run,
                                        announcement,
                                        (subject, variant) ->
                                                new Summary(sums.metrics(subject, variant, stage), List.of()));
                    })
                    .invoke(events -> events.forEach(tx::publish))
                    .chain(() -> tx.session().update(run));
        });
    }

    /** Publishes a run's final metrics again, if it has them. The fold is in a fixed order, so they are the same. */
    static Uni<Void> repeatFinal(Tx tx, String id) {
        return tx.session().get(ScoredRun.class, id).chain(run -> {
            RunTotal announcement = Json.read(run.announcement, RunTotal.class);
            return !run.finalised
                    ? Uni.createFrom().voidItem()
                    : fold(tx, announcement, Suites.named(announcement.suite()).scoring())
                            .chain(fold -> events(run, announcement, fold::summary))
                            .invoke(events -> events.forEach(tx::publish))
                            .replaceWithVoid();
        });
    }

    private static Uni<FinalFold> fold(Tx tx, RunTotal run, ScoringStage stage) {
        List<String> baselines = Suites.named(run.suite()).trials().baselines().stream()
                .filter(Baseline.Trivial.class::isInstance)
                .map(Baseline::name)
                .filter(run.subjects()::contains)
                .toList();
        FinalFold fold = new FinalFold(stage, run.variants(), baselines);
        return ScoreTable.forEach(tx, run.run(), fold::firstPass)
                .chain(() -> ScoreTable.forEach(tx, run.run(), fold::secondPass))
                .invoke(fold::endCluster)
                .replaceWith(fold);
    }

    private static Uni<List<Event>> events(
            ScoredRun run, RunTotal announced, BiFunction<String, String, Summary> summarise) {
        return Workers.call(() -> {
            List<Event> events = new ArrayList<>();
            for (String subject : announced.subjects()) {
                for (Variant variant : announced.variants()) {
                    Summary summary = summarise.apply(subject, variant.name());
                    MetricEvent event = new MetricEvent(
                            run.id,
                            announced.suite(),
                            announced.labels(),
                            subject,
                            variant.name(),
                            run.sequence,
                            run.finalised,
                            summary.metrics(),
                            summary.findings());
                    events.add(Event.of(Topic.METRICS, run.id, event.id(), event));
                }
            }
            return events;
        });
    }
}
