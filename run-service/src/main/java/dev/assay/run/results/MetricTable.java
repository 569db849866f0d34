package dev.assay.run.results;

import dev.assay.contracts.Json;
import dev.assay.contracts.score.MetricEvent;
import dev.assay.platform.storage.Tx;
import io.smallrye.mutiny.Uni;
import java.util.List;

/** The latest metrics of each subject and variant of a run. */
public final class MetricTable {
    private MetricTable() {}

    /** With the parts of one subject and variant in order. */
    public static Uni<List<MetricEvent>> events(Tx tx, String run) {
        return tx.list("""
                select event, 0 part from run.run_metrics where run = $1
                union all select event, part from run.run_metric_part where run = $1
                order by part""", row -> row.json(0, MetricEvent.class), run);
    }

    /** How many pairs of a subject and a variant have every part of their final metrics. */
    public static Uni<Long> finals(Tx tx, String run) {
        return tx.one("""
                select count(*) from run.run_metrics m where run = $1 and final and parts <= 1 + (
                  select count(*) from run.run_metric_part where run = $1 and subject = m.subject and variant = m.variant)""", row -> row.number(0), run);
    }

    static Uni<Void> keep(Tx tx, MetricEvent event) {
        if (event.partOrFirst() > 0) {
            return tx.execute(
                    "insert into run.run_metric_part values ($1, $2, $3, $4, $5) on conflict do nothing",
                    event.run(),
                    event.subject(),
                    event.variant(),
                    event.partOrFirst(),
                    Json.write(event));
        }
        return tx.execute(
                """
                insert into run.run_metrics as old values ($1, $2, $3, $4, $5, $6, $7)
                on conflict (run, subject, variant) do update set sequence = $4, final = $5, event = $6, parts = $7
                where old.sequence < $4""",
                event.run(),
                event.subject(),
                event.variant(),
                event.sequence(),
                event.isFinal(),
                Json.write(event),
                event.partsOrOne());
    }
}
