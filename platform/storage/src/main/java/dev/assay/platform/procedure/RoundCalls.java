package dev.assay.platform.procedure;

import dev.assay.contracts.Ids;
import dev.assay.contracts.Json;
import dev.assay.contracts.Topic;
import dev.assay.contracts.inference.Call;
import dev.assay.contracts.inference.Caller;
import dev.assay.contracts.inference.InferenceRequest;
import dev.assay.contracts.inference.InferenceResult;
import dev.assay.platform.messaging.Event;
import dev.assay.platform.storage.Columns;
import dev.assay.platform.storage.Tx;
import dev.assay.platform.telemetry.Traces;
import dev.assay.platform.window.Work;
import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** The calls of each procedure's present round, from being asked for until the whole round is in. */
final class RoundCalls implements Work {
    private final Host<?> host;
    private final BiFunction<Tx, List<String>, Uni<Void>> onResults;

    /** {@code onResults} gets the procedures that have new results, locked. */
    RoundCalls(Host<?> host, BiFunction<Tx, List<String>, Uni<Void>> onResults) {
        this.host = host;
        this.onResults = onResults;
    }

    /** A call's id starts with that of its procedure's trace. */
    static Uni<Void> add(Tx tx, String procedure, String owner, int round, int sample, List<Call> calls) {
        return tx.execute(
                """
                insert into {schema}.procedure_call (procedure, owner, sample, id, model, call, place)
                select $1, $2, $6::int, * from unnest($3::text[], $4::text[], $5::text[]) with ordinality""",
                procedure,
                owner,
                IntStream.range(0, calls.size())
                        .mapToObj(place -> Traces.idOf(procedure) + "-" + Ids.of(procedure, round, place))
                        .toArray(String[]::new),
                Columns.texts(calls, Call::model),
                Columns.jsons(calls, call -> call),
                sample);
    }

    /** Nothing waits for these, so a server that is down holds up no one. The owner's own calls are withdrawn. */
    static Uni<Void> resetConversations(Tx tx, Caller caller, String owner) {
        return tx.list("""
                select distinct on (procedure) call from {schema}.procedure_call
                where owner = $1 and strpos(call, '"conversation":') > 0""", row -> row.json(0, Call.class), owner)
                .invoke(calls -> calls.stream()
                        .flatMap(call -> call.reset().stream())
                        .forEach(reset -> {
                            String id = Ids.of(owner, Json.write(reset));
                            tx.publish(Event.of(
                                    Topic.INFERENCE_REQUESTS,
                                    id,
                                    new InferenceRequest(id, caller, owner + "-resets", reset, false, 0)));
                        }))
                .replaceWithVoid();
    }

    static Uni<List<InferenceResult>> takeResults(Tx tx, String procedure) {
        return tx.list("""
                with round as (delete from {schema}.procedure_call where procedure = $1 returning place, result)
                select result from round order by place""", row -> row.json(0, InferenceResult.class), procedure);
    }

    @Override
    public Uni<List<String>> models(Tx tx) {
        return tx.list("select distinct model from {schema}.procedure_call where not taken", row -> row.text(0));
    }

    @Override
    public Uni<Map<String, Long>> waiting(Tx tx, String model) {
        return tx.counts(
                "select owner, count(*) from {schema}.procedure_call where model = $1 and not taken group by owner",
                model);
    }

    @Override
    public Uni<List<Pending>> take(Tx tx, String model, String owner, int most) {
        return tx.list(
                """
                update {schema}.procedure_call set taken = true where id in (
                  select id from {schema}.procedure_call where model = $1 and owner = $2 and not taken
                  order by procedure, place limit $3)
                returning id, procedure, call, sample""",
                row -> new Pending(row.text(0), row.text(1), row.json(2, Call.class), row.integer(3)),
                model,
                owner,
                (long) most);
    }

    /** Locking first means that of two replicas with a round's last results, the second sees the first's. */
    @Override
    public Uni<Void> settle(Tx tx, List<Settled> results) {
        return tx.list(
                        "select id from {schema}.procedure where id = any($1) order by id for update",
                        row -> row.text(0),
                        (Object) Columns.texts(results, Settled::note))
                .call(() -> tx.execute(
                        """
                        update {schema}.procedure_call c set result = r.result
                        from unnest($1::text[], $2::text[]) r (id, result) where c.id = r.id""",
                        Columns.texts(results, settled -> settled.result().id()),
                        Columns.jsons(results, Settled::result)))
                .call(() -> host.book(tx, results))
                .chain(locked -> onResults.apply(tx, locked));
    }
}
