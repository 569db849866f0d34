package dev.assay.run.runs;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.Ids;
import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Budget;
import dev.assay.platform.http.Problems;
import dev.assay.platform.storage.Store;
import dev.assay.platform.storage.Tx;
import io.smallrye.mutiny.Uni;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Lets a request start at most one run, however often and to whichever replicas it is sent. The key commits with the
 * run, so of several requests at once all but one roll back, and are given that one's run.
 *
 * @param key null where the client gave none, and each request is a new one
 * @param request a hash of what was asked
 * @param mismatch the refusal of another request under the same key; {@code %s} is the run
 */
public record StartKey(@Nullable String key, String request, String mismatch) {
    public static final String HEADER = "Idempotency-Key";
    public static final StartKey NONE = new StartKey(null, "", "");

    /** A run, which is replayed if an earlier request started it. */
    public record Start(String run, boolean replayed) {
        public static Start fresh(String run) {
            return new Start(run, false);
        }
    }

    /** Each caller has keys of their own. */
    static StartKey given(@Nullable String header, String who, String path, String body) {
        if (header == null) {
            return NONE;
        }
        if (!header.matches("[ -~]{1,255}")) {
            throw new BadInput(HEADER + " must be 1 to 255 printable ASCII characters, such as a UUID");
        }
        return new StartKey(
                Ids.of(who, header),
                Ids.of(path, body),
                "this " + HEADER + " started run %s from another request; give each request a key of its own");
    }

    /** A run's errors are repeated once, whoever asks. */
    static StartKey ofRetry(String run, @Nullable Budget asked) {
        return new StartKey(
                "retry/" + run,
                Ids.of(asked == null ? "" : Json.write(asked)),
                "run %s already repeats the errors of run " + run + ", and was asked for with another budget");
    }

    /** Gives the run that has this key, or else starts one. The work must {@link #claim} the key. */
    Uni<Start> once(Store store, Supplier<Uni<Start>> work) {
        return replayOr(
                store,
                () -> Uni.createFrom()
                        .deferred(work::get)
                        .onFailure()
                        .recoverWithUni(failure ->
                                replayOr(store, () -> Uni.createFrom().failure(failure))));
    }

    /** Belongs in the transaction that stores the run, and fails it if another run has the key. */
    public Uni<Void> claim(Tx tx, String run) {
        if (key == null) {
            return Uni.createFrom().voidItem();
        }
        return tx.update("""
                        insert into run.start_key as held values ($1, $2, $3)
                        on conflict (key) do update set run = $3 where held.run = $3""", key, request, run)
                .invoke(claimed -> {
                    if (claimed == 0) {
                        throw Problems.conflict("the same request has just started a run");
                    }
                })
                .replaceWithVoid();
    }

    /** The run that has this key. Refuses if it was started by another request. */
    Uni<Optional<String>> holder(Store store) {
        if (key == null) {
            return Uni.createFrom().item(Optional.empty());
        }
        return store.transaction(tx -> tx.first(
                        "select run, request from run.start_key where key = $1",
                        row -> Map.entry(row.text(0), row.text(1)),
                        key))
                .map(found -> found.map(held -> {
                    if (!held.getValue().equals(request)) {
                        throw Problems.conflict(mismatch.formatted(held.getKey()));
                    }
                    return held.getKey();
                }));
    }

    private Uni<Start> replayOr(Store store, Supplier<Uni<Start>> otherwise) {
        return holder(store)
                .chain(held -> held.map(run -> Uni.createFrom().item(new Start(run, true)))
                        .orElseGet(otherwise));
    }
}
