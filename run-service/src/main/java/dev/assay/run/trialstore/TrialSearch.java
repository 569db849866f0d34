package dev.assay.run.trialstore;

import dev.assay.contracts.Json;
import dev.assay.contracts.Page;
import dev.assay.contracts.run.TrialExport;
import dev.assay.contracts.run.TrialRow;
import dev.assay.contracts.score.ScoreEvent;
import dev.assay.platform.async.Loops;
import dev.assay.platform.storage.Tx;
import dev.assay.run.trials.Answered;
import dev.assay.run.trials.RunPlan;
import io.smallrye.mutiny.Uni;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One page of the trials that a filter lets pass. It walks the run by position, and gives what it has when its time is
 * up. So a request takes no longer in a larger run, and storing a trial updates no index for searches.
 */
public final class TrialSearch {
    private static final Duration PATIENCE = Duration.ofMillis(400);
    private static final int FIRST_STRIDE = 250;
    private static final int LONGEST_STRIDE = 4000;

    /** An episode's trial can take megabytes. */
    private static final int READ_AT_ONCE = 25;

    private static final int EXCERPT_CHARS = 200;
    private static final int GOLD_CHARS = 1000;

    // A subquery, not a join: the planner knows nothing of a new run's rows, and might scan them all for each stride.
    private static final String SCAN = """
            select position, event from (
              select position, body, (select event from run.trial_score s where s.run = t.run and s.trial = t.id) event
              from run.trial t where run = $1 and position > $2 and position <= $3 offset 0) stride
            where event is not null and event like all($4::text[]) and ($5 = '%%' or event ilike $5 or body ilike $5)
            order by position""";
    private static final String ONE = """
            select body, event from run.trial t join run.trial_score s on s.run = $1 and s.trial = t.id
            where t.run = $1 and position = $2""";
    private static final String LAST = "select coalesce(max(position), -1) from run.trial where run = $1";
    private static final String ORDINAL = "select ordinal from run.selection where id = $1 and item = $2";

    private final Tx tx;
    private final String run;
    private final TrialFilter filter;
    private final int limit;
    private final long last;
    private final long deadline = System.nanoTime() + PATIENCE.toNanos();
    private final List<TrialRow> found = new ArrayList<>();
    private long seen;
    private int stride = FIRST_STRIDE;

    private TrialSearch(Tx tx, String run, TrialFilter filter, int limit, long after, long last) {
        this.tx = tx;
        this.run = run;
        this.filter = filter;
        this.limit = limit;
        this.seen = after;
        this.last = last;
    }

    public static Uni<Page<TrialRow>> page(Tx tx, RunPlan plan, TrialFilter filter, long after, int limit) {
        return span(tx, plan, filter.item())
                .chain(span -> new TrialSearch(
                                tx, plan.run(), filter, limit, Math.max(after, span.first() - 1), span.last())
                        .walk());
    }

    /** Empty until the trial has been scored. */
    public static Uni<Optional<TrialExport>> at(Tx tx, String run, long position) {
        return tx.first(ONE, row -> row.json(0, Answered.class).export(row.json(1, ScoreEvent.class)), run, position);
    }

    /** All trials of an item stand together, so a search for one item looks nowhere else. */
    private static Uni<Span> span(Tx tx, RunPlan plan, @Nullable String item) {
        if (item == null) {
            return tx.one(LAST, row -> new Span(0, row.number(0)), plan.run());
        }
        long width = plan.position(0, plan.slotsAnItem());
        return tx.first(ORDINAL, row -> row.number(0) * width, plan.items().id(), item)
                .map(first ->
                        first.map(from -> new Span(from, from + width - 1)).orElse(new Span(0, -1)));
    }

    private Uni<Page<TrialRow>> walk() {
        Uni<Void> walked = seen >= last
                ? Uni.createFrom().voidItem()
                : Loops.whileTrue(() -> step().map(unused -> seen < last && found.size() < limit && hasTime()));
        return walked.map(unused -> new Page<>(found, seen < last ? Long.toString(seen) : null));
    }

    private Uni<Void> step() {
        long end = Math.min(last, seen + stride);
        stride = Math.min(LONGEST_STRIDE, stride * 2);
        return tx.list(
                        SCAN,
                        row -> new Candidate(row.number(0), row.json(1, ScoreEvent.class)),
                        run,
                        seen,
                        end,
                        filter.scorePatterns().toArray(String[]::new),
                        filter.textPattern())
                .chain(rows -> read(
                        rows.stream().filter(row -> filter.passes(row.score())).toList(), end));
    }

    /** Reads these candidates, which are all that there are up to {@code end}, while the page has room and time. */
    private Uni<Void> read(List<Candidate> candidates, long end) {
        if (candidates.isEmpty()) {
            seen = end;
            return Uni.createFrom().voidItem();
        }
        int count = Math.min(candidates.size(), Math.min(READ_AT_ONCE, limit - found.size()));
        List<Candidate> batch = candidates.subList(0, count);
        List<Candidate> rest = candidates.subList(count, candidates.size());
        return TrialTable.at(tx, run, batch.stream().mapToLong(Candidate::position))
                .invoke(trials -> batch.forEach(candidate -> consider(candidate, trials)))
                .chain(() -> rest.isEmpty() || (found.size() < limit && hasTime())
                        ? read(rest, end)
                        : Uni.createFrom().voidItem());
    }

    private void consider(Candidate candidate, Map<Long, Answered> trials) {
        TrialExport trial =
                Objects.requireNonNull(trials.get(candidate.position())).export(candidate.score());
        seen = candidate.position();
        if (filter.findsTextIn(trial)) {
            found.add(new TrialRow(
                    seen,
                    trial.item(),
                    trial.subject(),
                    trial.variant(),
                    trial.repeat(),
                    trial.outcome(),
                    trial.scores(),
                    trial.tags(),
                    trial.extracted(),
                    trial.error(),
                    excerpt(trial.reply()),
                    Json.write(trial.gold()).length() <= GOLD_CHARS ? trial.gold() : null));
        }
    }

    private boolean hasTime() {
        return System.nanoTime() - deadline < 0;
    }

    private static @Nullable String excerpt(@Nullable String reply) {
        if (reply == null || reply.length() <= EXCERPT_CHARS) {
            return reply;
        }
        return reply.substring(0, reply.offsetByCodePoints(EXCERPT_CHARS + 1, -1)) + "…";
    }

    private record Span(long first, long last) {}

    private record Candidate(long position, ScoreEvent score) {}
}
