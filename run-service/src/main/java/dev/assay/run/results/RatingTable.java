package dev.assay.run.results;

import dev.assay.contracts.score.Metric;
import dev.assay.platform.storage.Columns;
import dev.assay.platform.storage.Tx;
import dev.assay.suites.stage.RatedScorer;
import dev.assay.suites.statistics.Interval;
import dev.assay.suites.statistics.Jackknife;
import dev.assay.suites.statistics.Wilson;
import io.smallrye.mutiny.Uni;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** People's ratings of explanations. They come after a run has ended, so their metrics are worked out when asked for. */
public final class RatingTable {
    public record Rating(
            String trial, String rater, String criterion, long value, String subject, String variant, String cluster) {}

    private record Key(String subject, String variant, String criterion) {}

    private record Cluster(Key key, double sum, long trials) {}

    private RatingTable() {}

    /** A rater's later rating replaces the earlier one. */
    public static Uni<Void> put(Tx tx, String run, List<Rating> ratings) {
        return tx.execute(
                """
                insert into run.rating
                select $1, * from unnest($2::text[], $3::text[], $4::text[], $5::bigint[], $6::text[], $7::text[], $8::text[])
                on conflict (run, trial, rater, criterion) do update set value = excluded.value""",
                run,
                Columns.texts(ratings, Rating::trial),
                Columns.texts(ratings, Rating::rater),
                Columns.texts(ratings, Rating::criterion),
                Columns.numbers(ratings, Rating::value),
                Columns.texts(ratings, Rating::subject),
                Columns.texts(ratings, Rating::variant),
                Columns.texts(ratings, Rating::cluster));
    }

    /** Means over trials, each of which counts once, with the mean of its raters. */
    public static Uni<List<Metric>> metrics(Tx tx, String run) {
        return tx.list(
                        """
                        select subject, variant, criterion, sum(mean)::float8, count(*) from (
                            select subject, variant, criterion, cluster, avg(value) as mean from run.rating where run = $1
                            group by subject, variant, criterion, cluster, trial) trials
                        group by subject, variant, criterion, cluster order by subject, variant, criterion, cluster""",
                        row -> new Cluster(
                                new Key(row.text(0), row.text(1), row.text(2)),
                                row.get(3, Double.class),
                                row.number(4)),
                        run)
                .map(clusters -> clusters.stream()
                        .collect(Collectors.groupingBy(Cluster::key, LinkedHashMap::new, Collectors.toList()))
                        .values()
                        .stream()
                        .map(RatingTable::metric)
                        .toList());
    }

    private static Metric metric(List<Cluster> clusters) {
        double total = clusters.stream().mapToDouble(Cluster::sum).sum();
        long n = clusters.stream().mapToLong(Cluster::trials).sum();
        Jackknife spread = new Jackknife(total, n);
        clusters.forEach(cluster -> spread.addCluster(cluster.sum(), cluster.trials()));
        Optional<Interval> interval =
                Wilson.interval(total / n, RatedScorer.LOWEST, RatedScorer.HIGHEST, spread, Double.POSITIVE_INFINITY);
        Key key = clusters.get(0).key();
        return new Metric(
                key.subject(),
                key.variant(),
                RatedScorer.PEOPLE + key.criterion(),
                Map.of(),
                total / n,
                interval.map(Interval::stderr).orElse(null),
                interval.map(Interval::low).orElse(null),
                interval.map(Interval::high).orElse(null),
                n,
                0);
    }
}
