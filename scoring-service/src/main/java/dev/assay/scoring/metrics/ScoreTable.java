package dev.assay.scoring.metrics;

import dev.assay.contracts.Json;
import dev.assay.platform.async.Workers;
import dev.assay.platform.storage.Columns;
import dev.assay.platform.storage.Tx;
import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The stored scores, and the sums of those that running metrics have yet to take in. */
public final class ScoreTable {
    private static final long PAGE = 2000;

    private ScoreTable() {}

    /** Gives those that were not there before. */
    public static Uni<List<TrialScore>> addNew(Tx tx, String run, List<TrialScore> scores) {
        return tx.list(
                        """
                        insert into scoring.score select $1, * from unnest($2::text[], $3::bigint[], $4::text[])
                        on conflict do nothing returning position""",
                        row -> row.number(0),
                        run,
                        Columns.texts(scores, TrialScore::cluster),
                        Columns.numbers(scores, TrialScore::position),
                        Columns.jsons(scores, score -> score))
                .map(Set::copyOf)
                .map(added -> scores.stream()
                        .filter(score -> added.contains(score.position()))
                        .toList());
    }

    /** The positions of those that are stored with this same outcome and these scores. */
    public static Uni<List<Long>> storedAlike(Tx tx, String run, List<TrialScore> scores) {
        Function<TrialScore, List<Object>> result = score -> List.of(score.position(), score.outcome(), score.scores());
        Set<List<Object>> given = scores.stream().map(result).collect(Collectors.toSet());
        return tx.list(
                        """
                select (select body from scoring.score where run = $1 and cluster = g.cluster collate "C" and position = g.position)
                from unnest($2::text[], $3::bigint[]) g (cluster, position)""",
                        row -> row.json(0, TrialScore.class),
                        run,
                        Columns.texts(scores, TrialScore::cluster),
                        Columns.numbers(scores, TrialScore::position))
                .map(stored -> stored.stream()
                        .filter(score -> given.contains(result.apply(score)))
                        .map(TrialScore::position)
                        .toList());
    }

    public static Uni<Void> addSums(Tx tx, String run, List<TrialScore> added) {
        return added.isEmpty()
                ? Uni.createFrom().voidItem()
                : tx.execute(
                        "insert into scoring.new_sums values ($1, $2, $3)",
                        run,
                        added.size(),
                        Json.write(RunningSums.of(added)));
    }

    /** Moves the new sums into the running ones, and gives the number of trials in them. */
    static Uni<Long> takeSums(Tx tx, String run, RunningSums into) {
        return tx.list(
                        "delete from scoring.new_sums where run = $1 returning trials, sums",
                        row -> Map.entry(row.number(0), row.text(1)),
                        run)
                .chain(batches -> Workers.call(() -> {
                    batches.forEach(batch -> into.add(Json.read(batch.getValue(), RunningSums.class)));
                    return batches.stream().mapToLong(Map.Entry::getKey).sum();
                }));
    }

    /** Scores as they are stored, so that a worker can parse them. */
    record Page(List<String> bodies) {
        Stream<TrialScore> scores() {
            return bodies.stream().map(body -> Json.read(body, TrialScore.class));
        }

        boolean isLast() {
            return bodies.size() < PAGE;
        }
    }

    /** In order of cluster and position. */
    static Uni<Page> page(Tx tx, String run, @Nullable TrialScore after) {
        return tx.list(
                        """
                        select body from scoring.score where run = $1 and (cluster, position) > ($2, $3)
                        order by cluster, position limit $4""",
                        row -> row.text(0),
                        run,
                        after == null ? "" : after.cluster(),
                        after == null ? -1L : after.position(),
                        PAGE)
                .map(Page::new);
    }
}
