package dev.assay.run.schedules;

import dev.assay.contracts.schedule.ScheduleSpec;
import dev.assay.contracts.schedule.Tick;
import dev.assay.platform.storage.Row;
import dev.assay.platform.storage.Tx;
import io.smallrye.mutiny.Uni;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;

/** The ticks of schedules. */
final class TickTable {
    private static final String SELECT = "select schedule, number, at, state, run, cause, definition from run.tick ";

    private TickTable() {}

    /** @param template of the schedule as it was when the tick fired */
    record Open(Tick tick, Template template) {}

    static Uni<Void> add(Tx tx, Tick tick, String definition) {
        return tx.execute(
                "insert into run.tick values ($1, $2, $3, $4, $5, $6, $7)",
                tick.schedule(),
                tick.tick(),
                tick.at().atOffset(ZoneOffset.UTC),
                tick.state().name(),
                tick.run(),
                tick.cause(),
                tick.state().hasEnded() ? null : definition);
    }

    static Uni<Void> update(Tx tx, Tick tick) {
        return tx.execute(
                """
                update run.tick set state = $3, cause = $4, definition = case when not $5 then definition end
                where schedule = $1 and number = $2""",
                tick.schedule(),
                tick.tick(),
                tick.state().name(),
                tick.cause(),
                tick.state().hasEnded());
    }

    /** Those that have not ended, oldest first. Only a live schedule can have several. */
    static Uni<List<Open>> open(Tx tx, String schedule) {
        return tx.list(
                SELECT + "where schedule = $1 and state in ('RUNNING', 'PAUSED') order by number",
                row -> new Open(tick(row), new Template(row.json(6, ScheduleSpec.class))),
                schedule);
    }

    static Uni<Tick> ofRun(Tx tx, String schedule, String run) {
        return tx.one(SELECT + "where schedule = $1 and run = $2", TickTable::tick, schedule, run);
    }

    static Uni<List<Tick>> newest(Tx tx, String schedule, long before, long limit) {
        return tx.list(
                SELECT + "where schedule = $1 and number < $2 order by number desc limit $3",
                TickTable::tick,
                schedule,
                before,
                limit);
    }

    private static Tick tick(Row row) {
        return new Tick(
                row.text(0),
                row.number(1),
                row.get(2, OffsetDateTime.class).toInstant(),
                Tick.State.valueOf(row.text(3)),
                row.orNull(4, String.class),
                row.orNull(5, String.class));
    }
}
