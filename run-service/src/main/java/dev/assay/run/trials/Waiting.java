package dev.assay.run.trials;

import dev.assay.contracts.Json;
import dev.assay.contracts.inference.InferenceResult;
import dev.assay.contracts.inference.Step;
import dev.assay.platform.async.Loops;
import dev.assay.platform.messaging.Faults;
import dev.assay.platform.storage.Tx;
import dev.assay.suites.stage.Episode;
import dev.assay.suites.stage.LiveFeed;
import io.smallrye.mutiny.Uni;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A live run's episode, stored while it waits for its feed.
 *
 * @param result a call's result that it has yet to take. It is timed by the feed's clock once it is safely here
 */
record Waiting(
        Playing playing,
        Playing.Progress progress,
        @Nullable InferenceResult result) {
    private static final long PAGE = 25;

    /** A wait for a bar is looked at every minute in any case, so that no count can leave it asleep. */
    private static final String DUE = """
            select number, body from run.waiting w where feed = $1 and number > $2 and number <= $3
                and ($4 or until <= $5 or (bars is not null and (bars <> $6 or since < now() - interval '1 minute')))
                and exists (select from run.run where id = w.run and state in ('RUNNING', 'PAUSED'))
            order by number limit $7""";

    record Stored(long number, Waiting waiting) {}

    /** The feeds that are waited for, each with the number of its latest wait. */
    static Uni<Map<String, Long>> feeds(Tx tx) {
        return tx.counts("select feed, max(number) from run.waiting group by feed");
    }

    /** The next few whose wait is over, after one number and up to another. */
    static Uni<List<Stored>> due(Tx tx, LiveFeed feed, long after, long upTo) {
        return tx.list(
                DUE,
                row -> new Stored(row.number(0), row.json(1, Waiting.class)),
                feed.info().name(),
                after,
                upTo,
                feed.hasFinished(),
                feed.now().atOffset(ZoneOffset.UTC),
                feed.info().bars(),
                PAGE);
    }

    /** False if another replica has ended that wait. */
    static Uni<Boolean> end(Tx tx, long number) {
        return tx.update("delete from run.waiting where number = $1", number).map(rows -> rows > 0);
    }

    /** Whether a model other than these will be asked again. */
    static Uni<Boolean> anyBeyond(Tx tx, String run, Set<String> models) {
        return tx.one("""
                select exists (select from run.waiting w join run.lane l on l.run = w.run and l.model = w.subject
                    where w.run = $1 and l.model <> all($2::text[]))""", row -> row.flag(0), run, models.toArray(String[]::new));
    }

    /** Ends a cancelled run's waits. What a model has said is kept, as an error. */
    static Uni<Void> abandon(Tx tx, String run, Errands errands) {
        return tx.list(
                        "with ended as (delete from run.waiting where run = $1 returning answered, body) select body from ended where answered",
                        row -> row.json(0, Waiting.class),
                        run)
                .chain(answered -> Loops.each(
                        answered,
                        each -> each.playing
                                .fail(each.progress, "the run was cancelled")
                                .store(tx, errands)));
    }

    Errand.Ending atOnce() {
        return stored(Instant.EPOCH, null);
    }

    Errand.Ending until(Episode.Wait wait, LiveFeed feed) {
        return stored(wait.until(), wait.orBar() ? feed.info().bars() : null);
    }

    /** The errand that goes on from here. */
    Playing next() {
        return playing.from(progress.turns());
    }

    Step<Errand.Ending> step(LiveFeed feed) {
        return Faults.orElse(
                () -> playing.step(progress, result, feed),
                cause -> new Step.Done<>(playing.fail(progress, "the episode failed: " + cause)));
    }

    private Errand.Ending stored(Instant until, @Nullable Long bars) {
        return (tx, errands) -> tx.execute(
                "insert into run.waiting (run, subject, feed, until, bars, answered, body) values ($1, $2, $3, $4, $5, $6, $7)",
                playing.run(),
                playing.subject().name(),
                Objects.requireNonNull(playing.spec().live()).feed(),
                until.atOffset(ZoneOffset.UTC),
                bars,
                playing.subject().isModel() && progress.turns() > 0,
                Json.write(this));
    }
}
