package dev.assay.market.live;

import com.fasterxml.jackson.core.type.TypeReference;
import dev.assay.contracts.Json;
import dev.assay.market.MarketStore;
import dev.assay.market.vendors.Line;
import dev.assay.market.vendors.Poll;
import dev.assay.platform.storage.Row;
import dev.assay.platform.storage.Tx;
import io.smallrye.mutiny.Uni;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiFunction;

/** A live feed's row, which holds its state and the lease of the replica that is polling. Blocks. */
final class LiveRow {
    private static final String COLUMNS = "id, running, present, bars, news, polls";

    /** Longer than a call can take. */
    private static final long LEASE_SECONDS = Line.TIME_LIMIT.toSeconds() + 15;

    private final MarketStore store;
    private final String name;
    private final String definition;

    record State(long id, boolean running, Instant present, long bars, long news, Map<String, PollState> polls) {
        PollState of(Poll poll) {
            return polls.getOrDefault(poll.key(), PollState.NEW);
        }
    }

    LiveRow(MarketStore store, String name, String definition) {
        this.store = store;
        this.name = name;
        this.definition = definition;
    }

    Optional<State> running() {
        return store.await(tx -> tx.first(
                "select " + COLUMNS + " from {schema}.live_feeds where name = $1 and definition = $2 and running",
                LiveRow::state,
                name,
                definition));
    }

    /** Moves its present up to this time. Facts that come after are stamped later, so what a reader saw stays true. */
    State at(Instant now) {
        return store.await(tx -> at(tx, now));
    }

    void setRunning(boolean running) {
        store.await(tx -> at(tx, Instant.EPOCH).chain(state -> {
            Map<String, PollState> polls = new TreeMap<>(state.polls());
            if (running) {
                polls.replaceAll((key, poll) -> poll.restarted());
            }
            return tx.execute(
                    "update {schema}.live_feeds set running = $2, polls = $3 where id = $1",
                    state.id(),
                    running,
                    Json.write(polls));
        }));
    }

    /** Empty if the feed has stopped, or another replica is polling. */
    Optional<State> lease(long id, String token) {
        return store.await(tx -> tx.first("""
                update {schema}.live_feeds set lease = $2, lease_until = now() + $3::bigint * interval '1 second'
                where id = $1 and running and (lease is null or lease_until < now()) returning\s""" + COLUMNS, LiveRow::state, id, token, LEASE_SECONDS));
    }

    void release(long id, String token) {
        store.await(tx ->
                tx.execute("update {schema}.live_feeds set lease = null where id = $1 and lease = $2", id, token));
    }

    /** Keeps a call's outcome, unless the lease was lost or the feed stopped. The writer is told when its facts became known. */
    void record(
            long id,
            String token,
            Poll poll,
            PollState next,
            Instant receivedAt,
            BiFunction<Tx, Instant, Uni<LiveFacts.Added>> writer) {
        store.await(tx -> tx.first(
                        "select " + COLUMNS
                                + " from {schema}.live_feeds where id = $1 and lease = $2 and running for update",
                        LiveRow::state,
                        id,
                        token)
                .chain(found -> {
                    if (found.isEmpty()) {
                        return Uni.createFrom().voidItem();
                    }
                    Instant knownAt = Collections.max(
                            List.of(receivedAt, found.get().present().plusMillis(1)));
                    Map<String, PollState> polls = new TreeMap<>(found.get().polls());
                    polls.put(poll.key(), next);
                    return writer.apply(tx, knownAt)
                            .chain(added -> tx.execute(
                                    "update {schema}.live_feeds set present = greatest(present, $2), bars = bars + $3, news = news + $4, polls = $5, lease = null where id = $1",
                                    id,
                                    added.equals(LiveFacts.Added.NOTHING) ? 0L : knownAt.toEpochMilli(),
                                    added.bars(),
                                    added.news(),
                                    Json.write(polls)));
                }));
    }

    private Uni<State> at(Tx tx, Instant now) {
        return tx.one("""
                insert into {schema}.live_feeds (name, definition, present) values ($1, $2, $3)
                on conflict (name, definition) do update set present = greatest(live_feeds.present, $3) returning\s""" + COLUMNS, LiveRow::state, name, definition, now.toEpochMilli());
    }

    private static State state(Row row) {
        return new State(
                row.number(0),
                row.flag(1),
                Instant.ofEpochMilli(row.number(2)),
                row.number(3),
                row.number(4),
                Json.read(row.text(5), new TypeReference<Map<String, PollState>>() {}));
    }
}
