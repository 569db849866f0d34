package dev.assay.scoring.metrics;

import dev.assay.contracts.Json;
import dev.assay.platform.async.Loops;
import dev.assay.platform.async.Workers;
import dev.assay.platform.storage.Tx;
import dev.assay.scoring.ScoringStore;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Takes the stored scores of several runs through a fold, holding one page and one cluster at a time. */
@Singleton
public class ScoreReader {
    private static final long PAGE = 2000;
    private static final String NEXT = """
            select s.cluster, s.position, r.id, s.body from unnest($1::text[]) r (id), lateral (
              select cluster, position, body from scoring.score
              where run = r.id and (cluster, position) >= ($2, $3) and (cluster, position, run) > ($2, $3, $4)
              order by cluster, position limit $5) s
            order by s.cluster, s.position, r.id limit $5""";

    private final ScoringStore store;

    private record Stored(String cluster, long position, String run, String body) {}

    ScoreReader(ScoringStore store) {
        this.store = store;
    }

    /** Both passes see the same scores, even of a run that is under way. */
    public Uni<Void> fold(Collection<String> runs, Predicate<String> items, Fold fold) {
        String[] ids = runs.stream().distinct().toArray(String[]::new);
        return store.transaction(tx -> tx.execute("set transaction isolation level repeatable read")
                .chain(() -> new Pass(items, fold::firstPass).over(tx, ids))
                .chain(() -> new Pass(items, fold::secondPass).over(tx, ids)));
    }

    private static final class Pass {
        private final Predicate<String> items;
        private final Consumer<ClusterTrials> reader;
        private ClusterTrials cluster = new ClusterTrials();
        private Stored last = new Stored("", -1, "", "");

        Pass(Predicate<String> items, Consumer<ClusterTrials> reader) {
            this.items = items;
            this.reader = reader;
        }

        Uni<Void> over(Tx tx, String[] runs) {
            return Loops.whileTrue(() -> tx.list(
                            NEXT,
                            row -> new Stored(row.text(0), row.number(1), row.text(2), row.text(3)),
                            runs,
                            last.cluster(),
                            last.position(),
                            last.run(),
                            PAGE)
                    .chain(page -> Workers.call(() -> read(page))));
        }

        /** Gives whether there may be more. */
        private boolean read(List<Stored> page) {
            for (Stored stored : page) {
                if (!stored.cluster().equals(last.cluster())) {
                    endCluster();
                }
                last = stored;
                TrialScore trial = Json.read(stored.body(), TrialScore.class);
                if (items.test(trial.item())) {
                    cluster.add(stored.run(), trial);
                }
            }
            if (page.size() < PAGE) {
                endCluster();
            }
            return page.size() == PAGE;
        }

        private void endCluster() {
            reader.accept(cluster);
            cluster = new ClusterTrials();
        }
    }
}
