package dev.assay.run.external;

import dev.assay.contracts.run.Receipt;
import dev.assay.contracts.run.RunState;
import dev.assay.platform.async.Workers;
import dev.assay.platform.http.Problems;
import dev.assay.platform.storage.Columns;
import dev.assay.platform.storage.Tx;
import dev.assay.platform.tables.InputFile;
import dev.assay.platform.tables.Origin;
import dev.assay.run.datasets.DatasetFiles;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Context;
import io.vertx.core.Vertx;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One request's replies on their way into the prompts that they answer, a batch at a time. It blocks. */
final class Posting {
    private static final int BATCH = 200;

    private static final String KEYS = """
            unnest($2::text[], $3::text[], $4::text[], $5::bigint[], $6::bigint[]) with ordinality
              k (subject, item, variant, repeat, turn, place)""";

    /** The turn that each reply is for or, if that has not been asked, the trial's latest. */
    private static final String FIND = """
            select coalesce(p.turn, -1), p.digest, coalesce(p.open, false) from %s left join lateral (
              select turn, digest, course is not null as open from run.prompt
              where (run, subject, item, variant, repeat) = ($1, k.subject, k.item, k.variant, k.repeat) and turn <= k.turn
              order by turn desc limit 1) p on true
            order by k.place""".formatted(KEYS);

    private static final String STORE = """
            update run.prompt p set result = ($7::text[])[k.place], digest = ($8::text[])[k.place] from %s
            where (p.run, p.subject, p.item, p.variant, p.repeat, p.turn) = ($1, k.subject, k.item, k.variant, k.repeat, k.turn)
              and p.course is not null""".formatted(KEYS);

    private final Tx tx;
    private final Context context;
    private final ExternalRun run;
    private final List<Posted> batch = new ArrayList<>();
    private long accepted;
    private long repeated;
    private long unneeded;

    private record Asked(int turn, @Nullable String digest, boolean open) {}

    private Posting(Tx tx, Context context, ExternalRun run) {
        this.tx = tx;
        this.context = context;
        this.run = run;
    }

    /** The first reply that is refused fails the transaction, so that a request is stored whole or not at all. */
    static Uni<Receipt> store(Tx tx, ExternalRun run, @Nullable String subject, List<InputFile> files) {
        Posting posting = new Posting(tx, Vertx.currentContext(), run);
        return Workers.call(() -> {
                    DatasetFiles.read(
                            files,
                            List.of("item", "reply"),
                            row -> posting.add(Posted.of(row.origin(), row.fields(), run, subject)));
                    posting.flush();
                    return posting;
                })
                .chain(done -> Prompts.receipt(
                        tx, run, done.accepted, done.repeated, done.unneeded, InputFile.remarks(files)));
    }

    private void add(Posted posted) {
        batch.add(posted);
        if (batch.size() == BATCH) {
            flush();
        }
    }

    private void flush() {
        List<Asked> found = Workers.await(
                context,
                tx.list(
                        FIND,
                        row -> new Asked(row.integer(0), row.orNull(1, String.class), row.flag(2)),
                        keys(batch).toArray()));
        Map<Posted.Key, Posted> fresh = new LinkedHashMap<>();
        for (int i = 0; i < batch.size(); i++) {
            sort(batch.get(i), found.get(i), fresh);
        }
        List<Object> parameters = new ArrayList<>(keys(fresh.values()));
        parameters.add(Columns.jsons(fresh.values(), Posted::result));
        parameters.add(Columns.texts(fresh.values(), Posted::digest));
        if (Workers.await(context, tx.update(STORE, parameters.toArray())) < fresh.size()) {
            throw Problems.conflict("run " + run.id() + " was cancelled while the replies were being stored");
        }
        accepted += fresh.size();
        batch.clear();
    }

    private void sort(Posted posted, Asked asked, Map<Posted.Key, Posted> fresh) {
        Posted.Key key = posted.key();
        String item = "item " + Origin.quote(key.item());
        if (asked.turn() < 0) {
            boolean sample = Objects.requireNonNull(run.plan()).items().isSample();
            throw posted.origin()
                    .refuse("run " + run.id() + " has given no prompt for " + item
                            + (sample ? "; it covers only a sample of its corpus" : ""));
        }
        if (asked.turn() < key.turn()) {
            throw posted.origin()
                    .refuse("turn " + key.turn() + " of " + item + " has not been asked; its latest is "
                            + asked.turn());
        }
        Posted beside = fresh.get(key);
        String earlier = beside == null ? asked.digest() : beside.digest();
        if (posted.digest().equals(earlier)) {
            repeated++;
        } else if (earlier != null) {
            throw Problems.conflict(posted.origin() + ": " + item + " already has another reply in variant "
                    + key.variant() + ", repeat " + key.repeat() + ", turn " + key.turn() + ". The first is final");
        } else if (run.sealed().contains(key.subject())) {
            throw Problems.conflict(posted.origin() + ": the replies of " + key.subject() + " have been closed");
        } else if (run.state() == RunState.CANCELLED) {
            throw Problems.conflict("run " + run.id() + " was cancelled, and takes no more replies");
        } else if (asked.open()) {
            fresh.put(key, posted);
        } else {
            unneeded++;
        }
    }

    private List<Object> keys(Collection<Posted> replies) {
        List<Posted.Key> keys = replies.stream().map(Posted::key).toList();
        return List.of(
                run.id(),
                Columns.texts(keys, Posted.Key::subject),
                Columns.texts(keys, Posted.Key::item),
                Columns.texts(keys, Posted.Key::variant),
                Columns.numbers(keys, Posted.Key::repeat),
                Columns.numbers(keys, Posted.Key::turn));
    }
}
