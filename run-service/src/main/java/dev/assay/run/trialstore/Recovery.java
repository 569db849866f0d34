package dev.assay.run.trialstore;

import dev.assay.contracts.Topic;
import dev.assay.platform.async.Jobs;
import dev.assay.platform.async.Loops;
import dev.assay.platform.async.Workers;
import dev.assay.platform.messaging.Event;
import dev.assay.platform.storage.Columns;
import dev.assay.platform.storage.Pages;
import dev.assay.platform.storage.Tx;
import dev.assay.run.RunStore;
import dev.assay.run.status.Broker;
import dev.assay.run.trials.RunPlan;
import io.quarkus.runtime.Startup;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jboss.logging.Logger;

/**
 * Makes runs finish whose records Kafka no longer has, as after a restore or a long outage. Requests for parts and calls are sent again
 * in any case. Answers and totals are not, so this sends them; scoring counts each once, and repeats what it had said.
 */
@Startup
@Singleton
class Recovery {
    private static final Logger LOG = Logger.getLogger(Recovery.class);
    private static final Duration PERIOD = Duration.ofSeconds(10);

    private static final String UNFINISHED = """
            insert into run.recovery (run) select id from run.run r
            where plan is not null and created_at < $1
              and (not closed or not exists (select from run.run_metrics where run = r.id and final))
            on conflict (run) do update set position = -1, batch = 0""";

    private static final List<Topic> SENT_ONCE = List.of(Topic.ANSWERS, Topic.TOTALS, Topic.SCORES, Topic.METRICS);

    private static final String NOTE = """
            insert into run.continuity as old select * from unnest($1::text[], $2::bigint[]) order by 1
            on conflict (mark) do update set next = excluded.next where old.next <> excluded.next""";

    private final RunStore store;
    private final Broker broker;

    Recovery(RunStore store, Broker broker, Jobs jobs) {
        this.store = store;
        this.broker = broker;
        jobs.every(
                PERIOD,
                "recovering runs",
                () -> noticeBreak().chain(() -> Loops.whileTrue(() -> store.transaction(Recovery::resendSome))));
    }

    private record Cursor(String run, long position, long batch) {}

    private record Seen(String topic, List<Broker.Reading> readings) {}

    /**
     * The table's oid tells a database from a dump of it, which may hold the rows of unlogged tables too. A server that
     * has started anew may have lost power, and with it a Kafka that had not synced what it acknowledged.
     */
    private Uni<?> noticeBreak() {
        OffsetDateTime now = OffsetDateTime.now(ZoneOffset.UTC);
        return Workers.call(() -> new Seen(broker.idOf(Topic.ANSWERS), broker.readings(SENT_ONCE)))
                .chain(seen -> store.transaction(tx -> tx.update(
                                "insert into run.continuity (mark) values ($1 || '/' || 'run.run'::regclass::oid || '/' || extract(epoch from pg_postmaster_start_time())) on conflict do nothing",
                                seen.topic())
                        .chain(isNew -> expiredUnread(tx, seen.readings()).map(expired -> expired || isNew > 0))
                        .chain(broken -> broken
                                ? tx.update(UNFINISHED, now)
                                : Uni.createFrom().item(0))))
                .invoke(runs -> {
                    if (runs > 0) {
                        LOG.infof(
                                "Kafka or the database is not as it was, so the answers of %d runs are sent again",
                                runs);
                    }
                });
    }

    private static Uni<Boolean> expiredUnread(Tx tx, List<Broker.Reading> readings) {
        return tx.list(
                        "select mark, next from run.continuity where next is not null",
                        row -> Map.entry(row.text(0), row.number(1)))
                .map(marks -> Gaps.of(
                        readings, marks.stream().collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue))))
                .call(gaps -> tx.execute(
                        NOTE,
                        Columns.texts(gaps.toNote(), Gaps::mark),
                        Columns.numbers(gaps.toNote(), Broker.Reading::next)))
                .map(Gaps::due);
    }

    /** Gives false if no run is left. */
    private static Uni<Boolean> resendSome(Tx tx) {
        return tx.first(
                        "select run, position, batch from run.recovery limit 1 for update skip locked",
                        row -> new Cursor(row.text(0), row.number(1), row.number(2)))
                .call(next -> next.map(at -> tx.one(
                                        "select plan from run.run where id = $1",
                                        row -> row.json(0, RunPlan.class),
                                        at.run())
                                .chain(plan -> resend(tx, plan, at)))
                        .orElse(Uni.createFrom().voidItem()))
                .map(Optional::isPresent);
    }

    private static Uni<Void> resend(Tx tx, RunPlan plan, Cursor from) {
        return Workers.call(() -> resendNamed(tx, plan, from.position()))
                .chain(position -> resendAdded(tx, from)
                        .chain(batch -> from.equals(new Cursor(from.run(), position, batch))
                                ? end(tx, plan)
                                : tx.execute(
                                        "update run.recovery set position = $2, batch = $3 where run = $1",
                                        from.run(),
                                        position,
                                        batch)));
    }

    /** Gives the position up to which it has now looked. */
    private static long resendNamed(Tx tx, RunPlan plan, long after) {
        TrialPages pages = new TrialPages(tx, plan.run());
        long end = Math.max(after, Math.min(pages.last(), after + TrialPages.BLOCK));
        List<Long> unscored =
                TrialPages.batch(pages.heads(after + 1, end).stream()
                                .filter(head -> head.score() == null)
                                .toList())
                        .stream()
                        .map(TrialPages.Head::position)
                        .toList();
        pages.at(unscored).forEach((position, trial) -> tx.publish(trial.event(plan, plan.subjectAt(position))));
        return unscored.isEmpty() ? end : unscored.get(unscored.size() - 1);
    }

    private static Uni<Long> resendAdded(Tx tx, Cursor from) {
        return tx.first(
                        "select number, page from run.added_page where run = $1 and number > $2 order by number limit 1",
                        row -> {
                            List<String> texts = Pages.unpack(row.page(1));
                            int count = texts.size() / 2;
                            for (int i = 0; i < count; i++) {
                                tx.publish(new Event(Topic.ANSWERS, texts.get(i), texts.get(i), texts.get(count + i)));
                            }
                            return row.number(0);
                        },
                        from.run(),
                        from.batch())
                .map(number -> number.orElse(from.batch()));
    }

    /** A cancelled run that is still open does not know its total yet, and will announce it. */
    private static Uni<Void> end(Tx tx, RunPlan plan) {
        return tx.first("""
                select sum(total)::bigint, exists (select from run.gate where run = $1 and stopped)
                from run.lane l join run.run r on r.id = l.run
                where r.id = $1 and l.place >= 0 and (r.closed or r.state <> 'CANCELLED') group by r.id""", row -> plan.total(row.number(0), row.flag(1)), plan.run())
                .invoke(total ->
                        total.ifPresent(answers -> tx.publish(Event.of(Topic.TOTALS, plan.run(), answers.again()))))
                .chain(() -> tx.execute("delete from run.recovery where run = $1", plan.run()));
    }
}
