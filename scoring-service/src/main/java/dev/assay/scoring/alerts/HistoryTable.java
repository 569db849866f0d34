package dev.assay.scoring.alerts;

import dev.assay.contracts.alert.HistoryPoint;
import dev.assay.platform.storage.Columns;
import dev.assay.platform.storage.Tx;
import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The metrics of every scheduled run. */
final class HistoryTable {
    private HistoryTable() {}

    record Filter(
            @Nullable String subject,
            @Nullable String variant,
            @Nullable String metric,
            boolean onlyWatched) {}

    static Uni<Void> add(Tx tx, String schedule, long tick, List<HistoryPoint> points) {
        return tx.execute(
                """
                insert into scoring.history (schedule, tick, subject, variant, metric, watched, body)
                select $1, $2, * from unnest($3::text[], $4::text[], $5::text[], $6::boolean[], $7::text[])""",
                schedule,
                tick,
                Columns.texts(points, HistoryPoint::subject),
                Columns.texts(points, HistoryPoint::variant),
                Columns.texts(points, HistoryPoint::metric),
                points.stream().map(HistoryPoint::watched).toArray(Boolean[]::new),
                Columns.jsons(points, point -> point));
    }

    /** Each with its number. */
    static Uni<List<Map.Entry<Long, HistoryPoint>>> newest(
            Tx tx, String schedule, Filter filter, long before, long limit) {
        return tx.list(
                """
                select number, body from scoring.history where schedule = $1 and number < $2
                  and ($3::text is null or subject = $3) and ($4::text is null or variant = $4)
                  and ($5::text is null or metric = $5) and (not $6 or watched)
                order by number desc limit $7""",
                row -> Map.entry(row.number(0), row.json(1, HistoryPoint.class)),
                schedule,
                before,
                filter.subject(),
                filter.variant(),
                filter.metric(),
                filter.onlyWatched(),
                limit);
    }

    /** Of each schedule that has not been removed, the points of its latest tick that has any. */
    static Uni<List<HistoryPoint>> latest(Tx tx, long limit) {
        return tx.list("""
                select h.body from scoring.monitor m join scoring.history h on h.schedule = m.schedule
                  and h.tick = (select max(tick) from scoring.history where schedule = m.schedule)
                where m.active order by h.watched desc, h.schedule, h.number limit $1""", row -> row.json(0, HistoryPoint.class), limit);
    }
}
