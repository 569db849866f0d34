package dev.assay.platform.window;

import dev.assay.contracts.Json;
import dev.assay.contracts.Topic;
import dev.assay.contracts.inference.InferenceRequest;
import dev.assay.contracts.inference.InferenceResult;
import dev.assay.platform.async.Timers;
import dev.assay.platform.messaging.Event;
import dev.assay.platform.storage.Columns;
import dev.assay.platform.storage.Row;
import dev.assay.platform.storage.Tx;
import io.smallrye.mutiny.Uni;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Calls that have no result yet. One that is sent is the durable copy of a request at the gateway, and holds a
 * reservation; one that is not waits for budget, or is blocked until a person acts.
 */
final class PendingCalls {
    static final int RESEND_BATCH = 200;

    private PendingCalls() {}

    record Added(String note, Event request, Cost bound) {}

    record Unsent(
            String id, String model, Cost bound, @Nullable String blocked) {}

    record Tally(String owner, long sent, long unsent, boolean blocked) {}

    static Uni<Void> add(Tx tx, String model, String owner, List<Added> calls, boolean sent) {
        return tx.execute(
                """
                insert into {schema}.pending_call (model, owner, sent_at, id, note, request, tokens, usd)
                select $1, $2, case when $3 then now() end, id, note, request, tokens, usd::numeric
                from unnest($4::text[], $5::text[], $6::text[], $7::bigint[], $8::text[]) c (id, note, request, tokens, usd)""",
                model,
                owner,
                sent,
                Columns.texts(calls, call -> call.request().id()),
                Columns.texts(calls, Added::note),
                Columns.texts(calls, call -> call.request().json()),
                Columns.numbers(calls, call -> call.bound().tokens()),
                Columns.texts(calls, call -> call.bound().usd().toPlainString()));
    }

    /** The first result to be stored wins: a later one finds no row. */
    static Uni<List<Work.Settled>> settle(Tx tx, String model, List<InferenceResult> results) {
        if (results.isEmpty()) {
            return Uni.createFrom().item(List.of());
        }
        Map<String, InferenceResult> byId = new HashMap<>();
        results.forEach(result -> byId.putIfAbsent(result.id(), result));
        return tx.list(
                "delete from {schema}.pending_call where model = $1 and id = any($2) returning id, owner, note, request",
                row -> new Work.Settled(
                        row.text(1),
                        row.text(2),
                        row.json(3, InferenceRequest.class).call(),
                        Objects.requireNonNull(byId.get(row.text(0)))),
                model,
                Columns.texts(results, InferenceResult::id));
    }

    static Uni<Void> block(Tx tx, String model, List<InferenceResult> results) {
        if (results.isEmpty()) {
            return Uni.createFrom().voidItem();
        }
        return tx.execute(
                """
                update {schema}.pending_call c set sent_at = null, blocked = r.cause
                from unnest($2::text[], $3::text[]) r (id, cause)
                where c.model = $1 and c.id = r.id and c.sent_at is not null""",
                model,
                Columns.texts(results, InferenceResult::id),
                Columns.texts(
                        results,
                        result -> model + ": "
                                + Objects.requireNonNull(result.failure())
                                        .message()
                                        .replace('\0', ' ')));
    }

    static Uni<Void> unblock(Tx tx, String owner) {
        return tx.execute(
                "update {schema}.pending_call set blocked = null where owner = $1 and blocked is not null", owner);
    }

    static Uni<List<String>> models(Tx tx) {
        return tx.list("select distinct model from {schema}.pending_call", row -> row.text(0));
    }

    static Uni<List<Tally>> tallies(Tx tx, String model) {
        return tx.list("""
                select owner, count(sent_at), count(*) - count(sent_at), count(blocked) > 0
                from {schema}.pending_call where model = $1 group by owner""", row -> new Tally(row.text(0), row.number(1), row.number(2), row.flag(3)), model);
    }

    static Uni<Cost> reserved(Tx tx, String owner) {
        return tx.one("""
                select coalesce(sum(tokens), 0)::bigint, coalesce(sum(usd), 0)::text
                from {schema}.pending_call where owner = $1 and sent_at is not null""", row -> cost(row, 0), owner);
    }

    /** The cheapest first. */
    static Uni<List<Unsent>> unsent(Tx tx, String model, String owner) {
        return tx.list("""
                select id, model, tokens, usd::text, blocked from {schema}.pending_call
                where model = $1 and owner = $2 and sent_at is null order by tokens, id""", PendingCalls::unsent, model, owner);
    }

    /** For each model, a blocked call if there is one, and else the one that would be sent next. */
    static Uni<List<Unsent>> nextUnsent(Tx tx, String owner) {
        return tx.list("""
                select distinct on (model) id, model, tokens, usd::text, blocked from {schema}.pending_call
                where owner = $1 and sent_at is null order by model, blocked is null, tokens, id""", PendingCalls::unsent, owner);
    }

    static Uni<List<Event>> markSent(Tx tx, List<Unsent> calls) {
        return tx.list(
                "update {schema}.pending_call set sent_at = now() where id = any($1) returning id, request",
                PendingCalls::request,
                (Object) Columns.texts(calls, Unsent::id));
    }

    static Uni<Boolean> anySent(Tx tx, String owner) {
        return tx.one(
                "select exists (select from {schema}.pending_call where owner = $1 and sent_at is not null)",
                row -> row.flag(0),
                owner);
    }

    static Uni<Void> forget(Tx tx, String owner) {
        return tx.execute("delete from {schema}.pending_call where owner = $1", owner);
    }

    static Uni<List<Event>> overdue(Tx tx) {
        return tx.list(
                """
                update {schema}.pending_call set sent_at = now() where id in (
                  select id from {schema}.pending_call where sent_at < now() - $2::bigint * interval '1 ms'
                  limit $1 for update skip locked)
                returning id, request""", PendingCalls::resent, (long) RESEND_BATCH, Timers.resend().toMillis());
    }

    private static Event resent(Row row) {
        String json = Json.write(row.json(1, InferenceRequest.class).again());
        return new Event(Topic.INFERENCE_REQUESTS, row.text(0), row.text(0), json);
    }

    private static Event request(Row row) {
        return new Event(Topic.INFERENCE_REQUESTS, row.text(0), row.text(0), row.text(1));
    }

    private static Unsent unsent(Row row) {
        return new Unsent(row.text(0), row.text(1), cost(row, 2), row.orNull(4, String.class));
    }

    private static Cost cost(Row row, int from) {
        return new Cost(row.number(from), new BigDecimal(row.text(from + 1)));
    }
}
