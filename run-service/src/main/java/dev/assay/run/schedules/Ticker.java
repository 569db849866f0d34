package dev.assay.run.schedules;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.market.FeedReader;
import dev.assay.contracts.schedule.Tick;
import dev.assay.platform.async.Jobs;
import dev.assay.platform.async.Loops;
import dev.assay.platform.http.Problems;
import dev.assay.platform.messaging.Faults;
import dev.assay.platform.storage.Tx;
import dev.assay.run.RunStore;
import dev.assay.run.runs.RunHandles;
import dev.assay.run.runs.StartKey;
import dev.assay.run.specs.CheckedSpec;
import io.quarkus.runtime.Startup;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Fires each tick once, whichever replicas try. A spec is checked under no lock; then the run, the tick and the next
 * due time commit together, and only if the schedule has not changed meanwhile.
 */
@Startup
@Singleton
class Ticker {
    private static final Duration PERIOD = Duration.ofSeconds(1);

    private static final String STIRRING = """
            select name from run.schedule where due <= now()
            union select t.schedule from run.tick t left join run.run r on r.id = t.run
            where t.state in ('RUNNING', 'PAUSED') and t.state is distinct from replace(r.state, 'BUILDING', 'RUNNING')""";

    private final RunStore store;
    private final RunHandles runs;
    private final FeedReader feeds;

    /** @param next null for a tick that is fired by hand, which leaves the timetable alone */
    private record Firing(
            Schedule seen, Instant at, @Nullable Instant next, String who, StartKey key) {}

    Ticker(RunStore store, RunHandles runs, FeedReader feeds, Jobs jobs) {
        this.store = store;
        this.runs = runs;
        this.feeds = feeds;
        jobs.every(PERIOD, "firing schedules", this::turnAll);
    }

    /** The database's, so that replicas agree. */
    static Uni<Instant> now(Tx tx) {
        return tx.one(
                "select clock_timestamp()",
                row -> row.get(0, OffsetDateTime.class).toInstant().truncatedTo(ChronoUnit.MILLIS));
    }

    Uni<CheckedSpec> check(Template template, long tick, @Nullable String frozen) {
        return runs.check(
                () -> template.spec(tick, frozen, feed -> feeds.feed(feed).now()));
    }

    Uni<Tick> fireNow(String name, StartKey key, String who) {
        return store.transaction(tx -> Schedule.require(tx, name)
                        .chain(() -> Schedule.change(
                                tx,
                                name,
                                schedule -> busy(tx, schedule)
                                        .invoke(busy -> busy.ifPresent(run -> {
                                            throw Problems.conflict(
                                                    "run " + run + " of the last tick is still running");
                                        }))
                                        .chain(() -> now(tx))
                                        .map(now -> new Firing(schedule, now, null, who, key)))))
                .chain(this::fire)
                .map(tick ->
                        tick.orElseThrow(() -> Problems.conflict("schedule " + name + " has just fired or changed")));
    }

    private Uni<Void> turnAll() {
        return store.transaction(tx -> tx.list(STIRRING, row -> row.text(0)))
                .chain(names -> Loops.eachDespiteFailures(
                        names,
                        name -> store.transaction(tx -> Schedule.change(tx, name, schedule -> turn(tx, schedule)))
                                .chain(firing -> Loops.each(firing.stream().toList(), this::fireOrFail))));
    }

    private static Uni<Optional<Firing>> turn(Tx tx, Schedule schedule) {
        return busy(tx, schedule)
                .chain(busy -> now(tx).chain(now -> {
                    Turn turn = schedule.due == null
                            ? new Turn.Wait()
                            : Turn.of(schedule.cron(), schedule.due, schedule.missed, busy.isPresent(), now);
                    if (turn instanceof Turn.Miss miss) {
                        return miss(tx, schedule, miss, busy).replaceWith(Optional.empty());
                    }
                    return Uni.createFrom()
                            .item(
                                    turn instanceof Turn.Fire fire
                                            ? Optional.of(new Firing(
                                                    schedule,
                                                    fire.at(),
                                                    fire.next(),
                                                    "schedule/" + schedule.name,
                                                    StartKey.NONE))
                                            : Optional.empty());
                }));
    }

    private static Uni<?> miss(Tx tx, Schedule schedule, Turn.Miss miss, Optional<String> busy) {
        schedule.due = miss.due();
        schedule.missed = miss.makeUp();
        Instant first = miss.first();
        if (first == null) {
            schedule.report(tx, null, null);
            return Uni.createFrom().voidItem();
        }
        String cause = busy.map(run -> "run " + run + " was still running")
                .orElse("Assay, or a service that the run needs, was down");
        return add(
                tx, schedule, first, Tick.State.MISSED, null, cause + (miss.several() ? ", for later ticks too" : ""));
    }

    /** A spec that can't be run any more fails its tick. An outage is waited out. */
    private Uni<Optional<Tick>> fireOrFail(Firing firing) {
        return fire(firing).onFailure(Faults::isInData).recoverWithUni(fault -> {
            String cause = fault instanceof BadInput ? fault.getMessage() : fault.toString();
            return ifUnchanged(
                    firing, (tx, schedule) -> add(tx, schedule, firing.at(), Tick.State.FAILED, null, cause));
        });
    }

    private Uni<Optional<Tick>> fire(Firing firing) {
        Schedule seen = firing.seen();
        return check(seen.template(), seen.ticks + 1, seen.corpus)
                .chain(spec -> ifUnchanged(
                        firing,
                        (tx, schedule) -> runs.begin(tx, spec, schedule.manifest(), firing.who())
                                .call(run -> firing.key().claim(tx, run))
                                .chain(run -> add(tx, schedule, firing.at(), Tick.State.RUNNING, run, null))));
    }

    private Uni<Optional<Tick>> ifUnchanged(Firing firing, Start start) {
        return store.transaction(tx -> Schedule.change(
                tx,
                firing.seen().name,
                schedule -> Follower.follow(tx, schedule).chain(open -> {
                    if (schedule.sequence != firing.seen().sequence) {
                        return Uni.createFrom().item(Optional.empty());
                    }
                    return cancelPaused(tx, open)
                            .chain(() -> busy(tx, schedule))
                            .chain(busy -> {
                                if (busy.isPresent()) {
                                    return Uni.createFrom().item(Optional.empty());
                                }
                                if (firing.next() != null) {
                                    schedule.due = firing.next();
                                    schedule.missed = false;
                                }
                                return start.tick(tx, schedule).map(Optional::of);
                            });
                })));
    }

    private Uni<Void> cancelPaused(Tx tx, List<Tick> open) {
        return Loops.each(runs(open, Tick.State.PAUSED), run -> runs.cancelIfPaused(tx, run));
    }

    /** Follows the schedule's runs, and gives one that a new run would overlap. */
    private static Uni<Optional<String>> busy(Tx tx, Schedule schedule) {
        return Follower.follow(tx, schedule)
                .chain(open -> Multi.createFrom()
                        .iterable(runs(open, Tick.State.RUNNING))
                        .onItem()
                        .transformToUniAndConcatenate(
                                run -> RunHandles.onlyWaits(tx, run).map(waits -> waits ? null : run))
                        .collect()
                        .asList())
                .map(working -> working.stream().findFirst());
    }

    private static List<String> runs(List<Tick> ticks, Tick.State state) {
        return ticks.stream()
                .filter(tick -> tick.state() == state)
                .map(tick -> Objects.requireNonNull(tick.run()))
                .toList();
    }

    private static Uni<Tick> add(
            Tx tx, Schedule schedule, Instant at, Tick.State state, @Nullable String run, @Nullable String cause) {
        Tick tick = new Tick(schedule.name, ++schedule.ticks, at, state, run, cause);
        schedule.report(tx, tick, null);
        return TickTable.add(tx, tick, schedule.definition).replaceWith(tick);
    }

    private interface Start {
        Uni<Tick> tick(Tx tx, Schedule schedule);
    }
}
