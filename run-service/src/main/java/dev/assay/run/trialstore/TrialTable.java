package dev.assay.run.trialstore;

import dev.assay.platform.messaging.Event;
import dev.assay.platform.storage.Pages;
import dev.assay.platform.storage.Tx;
import dev.assay.run.trials.Answered;
import dev.assay.run.trials.LaneContext;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What a lane's turn writes and reads of answered trials. It blocks. */
public final class TrialTable {
    /** In SQL, of a row of run.run. */
    public static final String NO_RESCORING = "plan not like '%\"rescores\":true%'";

    /** A retry that was cancelled had not taken over all of its own earlier run's replies. */
    private static final String EARLIER_RUNS = """
            with recursive earlier (id, depth) as (
                select $1::text, 0
                union all
                select r.retry_of, depth + 1 from earlier e join run.run r on r.id = e.id
                where r.state = 'CANCELLED' and r.retry_of is not null and %s)
            select id from earlier order by depth""".formatted(NO_RESCORING);

    private TrialTable() {}

    /** Stores answers and sends them to be scored. */
    static void record(Tx tx, LaneContext lane, List<Answered> answers) {
        if (answers.isEmpty()) {
            return;
        }
        String run = lane.plan().run();
        List<Event> events = answers.stream()
                .map(answered -> answered.event(lane.plan(), lane.subject()))
                .toList();
        events.forEach(tx::publish);
        if (lane.subject().named()) {
            new TrialPages(tx, run).add(answers);
        } else {
            tx.await(tx.execute(
                    "insert into run.added_page (run, page) values ($1, $2)",
                    run,
                    Pages.pack(Stream.concat(
                                    events.stream().map(Event::key),
                                    events.stream().map(Event::json))
                            .toList())));
        }
    }

    /** The trials at these positions that got a reply in a run that is to be repeated. */
    static Map<Long, Answered> reusable(Tx tx, String run, List<Long> positions) {
        Map<Long, Answered> replied = new HashMap<>();
        for (String earlier : tx.await(tx.list(EARLIER_RUNS, row -> row.text(0), run))) {
            new TrialPages(tx, earlier).at(positions).forEach((position, trial) -> {
                if (trial.reply() != null) {
                    replied.putIfAbsent(position, trial);
                }
            });
        }
        return replied;
    }
}
