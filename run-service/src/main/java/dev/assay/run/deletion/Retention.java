package dev.assay.run.deletion;

import dev.assay.contracts.deletion.Pruned;
import dev.assay.contracts.deletion.Pruning;
import dev.assay.platform.async.Jobs;
import dev.assay.platform.async.Loops;
import dev.assay.platform.storage.Tx;
import dev.assay.run.RunStore;
import io.quarkus.runtime.Startup;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.LongFunction;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jspecify.annotations.Nullable;

/** Deletes runs and corpora for their age: on request, and every hour if the operator has set ages. */
@Startup
@Singleton
class Retention {
    private static final Duration PERIOD = Duration.ofHours(1);

    private static final String OLD_RUNS = """
            select id from run.run r where ended_at < now() - $1::bigint * interval '1 hour' and %s is null
            order by number""".formatted(Deleter.RUN_HOLD);

    /** A name that a build or an import gave is how specs refer to a corpus, so such a one goes only by hand. */
    private static final String OLD_CORPORA = """
            select hash from run.corpus c where created_at < now() - $1::bigint * interval '1 hour'
              and not exists (select from run.corpus_name where corpus = c.hash and chosen) and %s is null
            order by number""".formatted(Deleter.CORPUS_HOLD);

    private final RunStore store;
    private final Deleter deleter;

    Retention(
            RunStore store,
            Deleter deleter,
            Jobs jobs,
            @ConfigProperty(name = "assay.retention.runs") Optional<String> runs,
            @ConfigProperty(name = "assay.retention.corpora") Optional<String> corpora) {
        this.store = store;
        this.deleter = deleter;
        if (runs.isPresent() || corpora.isPresent()) {
            Pruning policy = new Pruning(runs.orElse(null), corpora.orElse(null), false);
            jobs.every(PERIOD, "deleting old runs and corpora", () -> prune(policy));
        }
    }

    Uni<Pruned> prune(Pruning pruning) {
        boolean dryRun = Boolean.TRUE.equals(pruning.dryRun());
        return older(pruning.runs(), hours -> tx -> tx.list(OLD_RUNS, row -> row.text(0), hours, false))
                .chain(runs ->
                        dryRun ? Uni.createFrom().item(runs) : delete(runs, run -> deleter.deleteRun(run, false)))
                .chain(runs -> older(
                                pruning.corpora(),
                                hours -> tx ->
                                        tx.list(OLD_CORPORA, row -> row.text(0), hours, runs.toArray(String[]::new)))
                        .chain(corpora ->
                                dryRun ? Uni.createFrom().item(corpora) : delete(corpora, deleter::deleteCorpus))
                        .map(corpora -> new Pruned(runs, corpora, dryRun)));
    }

    private Uni<List<String>> older(@Nullable String age, LongFunction<Function<Tx, Uni<List<String>>>> query) {
        return age == null ? Uni.createFrom().item(List.of()) : store.transaction(query.apply(Pruning.hours(age)));
    }

    /** Gives those that went. One may have come into use since it was chosen. */
    private static Uni<List<String>> delete(List<String> ids, Function<String, Uni<Optional<String>>> deletion) {
        List<String> gone = new ArrayList<>();
        return Loops.each(
                        ids,
                        id -> deletion.apply(id).invoke(hold -> {
                            if (hold.isEmpty()) {
                                gone.add(id);
                            }
                        }))
                .replaceWith(gone);
    }
}
