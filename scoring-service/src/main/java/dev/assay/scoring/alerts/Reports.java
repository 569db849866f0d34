package dev.assay.scoring.alerts;

import dev.assay.contracts.Json;
import dev.assay.contracts.schedule.Tick;
import dev.assay.platform.async.Job;
import dev.assay.platform.async.Jobs;
import dev.assay.platform.async.Loops;
import dev.assay.platform.messaging.Faults;
import dev.assay.platform.messaging.Inbox;
import dev.assay.platform.records.ScheduleReport;
import dev.assay.platform.storage.Tx;
import dev.assay.scoring.ScoringStore;
import io.quarkus.runtime.Startup;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Set;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.eclipse.microprofile.reactive.messaging.Incoming;
import org.jboss.logging.Logger;

/** Takes in each schedule's reports once and in order, however they arrive. */
@Startup
@Singleton
class Reports {
    private static final Logger LOG = Logger.getLogger(Reports.class);
    private static final Duration PERIOD = Duration.ofSeconds(2);

    /** A gap is waited for, but not for ever: its report may have gone to the dead letters. */
    private static final String NEXT = """
            select distinct on (r.schedule) r.body from scoring.schedule_report r join scoring.monitor m using (schedule)
            where r.sequence <= m.sequence + 1 or exists (
              select from scoring.schedule_report where schedule = r.schedule and received_at < now() - interval '10 minutes')
            order by r.schedule, r.sequence""";

    private final Inbox inbox;
    private final ScoringStore store;
    private final Monitors monitors;
    private final Job job;

    Reports(Inbox inbox, ScoringStore store, Monitors monitors, Jobs jobs) {
        this.inbox = inbox;
        this.store = store;
        this.monitors = monitors;
        this.job = jobs.every(PERIOD, "judging scheduled runs", this::takeAll);
    }

    @Incoming("scoring-schedules")
    Uni<Void> onReports(ConsumerRecords<String, byte[]> records) {
        return inbox.accept(
                records,
                ScheduleReport.class,
                reports -> Loops.each(reports, report -> store.transaction(tx -> keep(tx, report)))
                        .invoke(job::nudge));
    }

    private static Uni<Void> keep(Tx tx, ScheduleReport report) {
        return tx.execute(
                        "insert into scoring.monitor (schedule) values ($1) on conflict do nothing", report.schedule())
                .chain(() -> tx.execute(
                        "insert into scoring.schedule_report (schedule, sequence, body) values ($1, $2, $3) on conflict do nothing",
                        report.schedule(),
                        report.sequence(),
                        Json.write(report)));
    }

    private Uni<Void> takeAll() {
        return store.transaction(tx -> tx.list(NEXT, row -> row.json(0, ScheduleReport.class)))
                .chain(reports -> Loops.eachDespiteFailures(
                        reports,
                        report -> take(report)
                                .onFailure(Faults::isInData)
                                .recoverWithUni(fault -> take(unjudged(report, fault)))
                                .invoke(job::nudge)));
    }

    /** The sequence moves under the row's lock, so a repeat, or another replica at the same report, does nothing. */
    private Uni<Void> take(ScheduleReport report) {
        Instant next = report.next();
        return store.transaction(tx -> tx.update(
                        "update scoring.monitor set sequence = $2, due = $3, active = $4 where schedule = $1 and sequence < $2",
                        report.schedule(),
                        report.sequence(),
                        next == null ? null : next.atOffset(ZoneOffset.UTC),
                        next != null)
                .chain(rows -> rows == 0
                        ? Uni.createFrom().voidItem()
                        : monitors.change(tx, report.schedule(), monitor -> hear(tx, monitor, report)))
                .chain(() -> tx.execute(
                        "delete from scoring.schedule_report where schedule = $1 and sequence = $2",
                        report.schedule(),
                        report.sequence())));
    }

    private static Uni<Void> hear(Tx tx, Monitor monitor, ScheduleReport report) {
        monitor.hear(report);
        Tick tick = report.tick();
        ScheduleReport.Result result = report.result();
        // A run that outlives its schedule must raise no alert, since nothing would ever clear it.
        if (tick == null || result == null || report.next() == null) {
            return Uni.createFrom().voidItem();
        }
        String schedule = report.schedule();
        RunFold fold = new RunFold(result, monitor.prepare(result));
        return KeptScores.keep(tx, schedule, result.run())
                .chain(() -> KeptScores.pass(tx, schedule, fold))
                .chain(() -> KeptScores.pass(tx, schedule, fold))
                .chain(() -> HistoryTable.add(tx, schedule, tick.tick(), monitor.judge(tick, result, fold)))
                .chain(() -> KeptScores.drop(tx, schedule, monitor.noLongerNeeds(Set.of(result.run()))));
    }

    /** A fault would come again and hold up all later reports, so it is told as an alert instead. */
    private static ScheduleReport unjudged(ScheduleReport report, Throwable fault) {
        LOG.errorf(fault, "report %d of schedule %s can't be judged", report.sequence(), report.schedule());
        return report.unjudged(Faults.describe(fault));
    }
}
