package dev.assay.run.trialstore;

import dev.assay.contracts.Page;
import dev.assay.contracts.run.TrialExport;
import dev.assay.contracts.score.ScoreEvent;
import dev.assay.platform.messaging.Event;
import dev.assay.platform.storage.Columns;
import dev.assay.platform.storage.Tx;
import dev.assay.run.trials.Answered;
import dev.assay.run.trials.LaneContext;
import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/** The answered trials of the subjects that a spec names. */
public final class TrialTable {
    /** In SQL, of a row of run.run. */
    public static final String NO_RESCORING = "plan not like '%\"rescores\":true%'";

    private static final long EXPORT_PAGE = 200;

    /** An episode holds all its turns, so a page is bounded by size too. */
    private static final long EXPORT_BYTES = 8L << 20;

    /** A retry that was cancelled had not taken over all of its own earlier run's replies. */
    private static final String REUSABLE = """
            with recursive earlier (id, depth) as (
                select $1::text, 0
                union all
                select r.retry_of, depth + 1 from earlier e join run.run r on r.id = e.id
                where r.state = 'CANCELLED' and r.retry_of is not null and %s)
            select distinct on (position) body from earlier e, lateral (
                select position, body from run.trial where run = e.id and position = any($2) and replied offset 0) t
            order by position, depth""".formatted(NO_RESCORING);

    private TrialTable() {}

    /** On a worker: stores answers and sends them to be scored. */
    static void record(Tx tx, LaneContext lane, List<Answered> answers) {
        if (answers.isEmpty()) {
            return;
        }
        String run = lane.plan().run();
        List<Event> events = answers.stream()
                .map(answered -> answered.event(lane.plan(), lane.subject()))
                .toList();
        events.forEach(tx::publish);
        tx.await(
                lane.subject().named()
                        ? tx.execute(
                                "insert into run.trial select $1, position, id, replied = 1, body"
                                        + " from unnest($2::bigint[], $3::text[], $4::bigint[], $5::text[]) t (position, id, replied, body)",
                                run,
                                Columns.numbers(
                                        answers, answered -> answered.trial().position()),
                                Columns.texts(
                                        answers, answered -> answered.trial().id()),
                                Columns.numbers(answers, answered -> answered.reply() == null ? 0 : 1),
                                Columns.jsons(answers, answered -> answered))
                        : tx.execute(
                                "insert into run.added_answers (run, trials, answers) values ($1, $2, $3)",
                                run,
                                Columns.texts(events, Event::key),
                                Columns.texts(events, Event::json)));
    }

    /** A run's trials at these positions, as far as it has them. */
    static Uni<Map<Long, Answered>> at(Tx tx, String run, LongStream positions) {
        return where(tx, "select body from run.trial where run = $1 and position = any($2)", run, positions);
    }

    private static Uni<Map<Long, Answered>> where(Tx tx, String query, String run, LongStream positions) {
        return tx.list(
                        query,
                        row -> row.json(0, Answered.class),
                        run,
                        positions.boxed().toArray(Long[]::new))
                .map(found -> found.stream()
                        .collect(Collectors.toMap(answered -> answered.trial().position(), answered -> answered)));
    }

    /** The trials at these positions that got a reply in a run that is to be repeated. */
    static Uni<Map<Long, Answered>> reusable(Tx tx, String run, LongStream positions) {
        return where(tx, REUSABLE, run, positions);
    }

    /** The trials that have ended, in the order of their positions. */
    public static Uni<Page<TrialExport>> export(Tx tx, String run, long after) {
        return tx.list(
                        """
                        select position, body, event, found from (
                            select *, count(*) over () found,
                                sum(octet_length(body)) over (order by position) - octet_length(body) bytes_before
                            from (
                                select t.position, t.body, s.event
                                from run.trial t join run.trial_score s on s.run = t.run and s.trial = t.id
                                where t.run = $1 and t.position > $2 order by t.position limit $3) next) sized
                        where bytes_before < $4::bigint order by position""",
                        row -> new Exported(
                                row.number(0),
                                row.json(1, Answered.class).export(row.json(2, ScoreEvent.class)),
                                row.number(3)),
                        run,
                        after,
                        EXPORT_PAGE,
                        EXPORT_BYTES)
                .map(rows -> new Page<>(
                        rows.stream().map(Exported::trial).toList(),
                        rows.isEmpty() || (rows.size() == rows.get(0).found() && rows.size() < EXPORT_PAGE)
                                ? null
                                : Long.toString(rows.get(rows.size() - 1).position())));
    }

    private record Exported(long position, TrialExport trial, long found) {}
}
