package dev.assay.run.schedules;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.Json;
import dev.assay.contracts.Names;
import dev.assay.contracts.Topic;
import dev.assay.contracts.corpus.Manifest;
import dev.assay.contracts.schedule.ScheduleInfo;
import dev.assay.contracts.schedule.ScheduleSpec;
import dev.assay.contracts.schedule.Tick;
import dev.assay.platform.messaging.Event;
import dev.assay.platform.records.ScheduleReport;
import dev.assay.platform.storage.Tx;
import io.smallrye.mutiny.Uni;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import jakarta.ws.rs.NotFoundException;
import java.time.Instant;
import java.util.Objects;
import java.util.function.Function;
import org.hibernate.LockMode;
import org.jspecify.annotations.Nullable;

/** A schedule and where it stands. Its row is locked by whatever changes it or its ticks. */
@Entity
@Table(schema = "run", name = "schedule")
public class Schedule {
    @Id
    String name;

    String definition;

    /** The hash of its frozen corpus, and how that was made, once it has one. */
    @Nullable
    String corpus;

    @Nullable
    String manifest;

    /** Null once it is removed. */
    @Nullable
    Instant due;

    /** Whether the tick that is due is on record as missed, and is still to be made up for. */
    boolean missed;

    long ticks;

    /** Counts its reports. */
    long sequence;

    static <T> Uni<T> change(Tx tx, String name, Function<Schedule, Uni<T>> change) {
        return tx.session()
                .get(Schedule.class, name, LockMode.PESSIMISTIC_WRITE)
                .chain(schedule -> {
                    long sequence = schedule.sequence;
                    return change.apply(schedule)
                            .call(() -> schedule.sequence == sequence
                                    ? Uni.createFrom().voidItem()
                                    : tx.session().update(schedule));
                });
    }

    /** Refuses a name that no schedule has now. */
    static Uni<Void> require(Tx tx, String name) {
        Names.require("schedule name", name);
        return tx.list("select name from run.schedule where due is not null", row -> row.text(0))
                .invoke(names -> {
                    if (!names.contains(name)) {
                        throw new NotFoundException(
                                BadInput.unknown("schedule", name, names).getMessage());
                    }
                })
                .replaceWithVoid();
    }

    Template template() {
        return new Template(Json.read(definition, ScheduleSpec.class));
    }

    Cron cron() {
        ScheduleSpec spec = template().schedule();
        return new Cron(spec.cron(), spec.zoneOrUtc());
    }

    @Nullable
    Manifest manifest() {
        return manifest == null ? null : Json.read(manifest, Manifest.class);
    }

    /** Tells scoring. Every change of a schedule must come with one, since that is what has it saved. */
    void report(Tx tx, @Nullable Tick tick, ScheduleReport.@Nullable Result result) {
        Template template = template();
        sequence++;
        ScheduleReport report =
                new ScheduleReport(name, sequence, template.suite(), template.labels(), due, tick, result);
        tx.publish(Event.of(
                Topic.SCHEDULE_REPORTS,
                name,
                Event.fits(Json.write(report))
                        ? report
                        : report.unjudged(
                                "its spec and main metrics are over 1 MiB; schedule fewer subjects or variants")));
    }

    Uni<ScheduleInfo> info(Tx tx) {
        Template template = template();
        ScheduleSpec spec = template.schedule();
        return TickTable.newest(tx, name, Long.MAX_VALUE, 1)
                .map(last -> new ScheduleInfo(
                        name,
                        template.suite(),
                        spec.cron(),
                        spec.zoneOrUtc(),
                        spec.corpusOrDefault(),
                        corpus,
                        template.rules(),
                        spec.spec(),
                        Objects.requireNonNull(due),
                        last.isEmpty() ? null : last.get(0)));
    }
}
