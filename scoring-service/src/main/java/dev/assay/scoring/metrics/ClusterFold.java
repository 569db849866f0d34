package dev.assay.scoring.metrics;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.score.Metric;
import dev.assay.suites.stage.ClusterScorer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** Folds the scores of whole clusters, over trials that come cluster by cluster. */
final class ClusterFold {
    /** A subject and variant's metrics travel in one record, so only this many clusters are listed. */
    private static final int MOST_LISTED = 500;

    private final ClusterScorer scorer;
    private final Map<Cell, SortedMap<Integer, List<JsonNode>>> details = new HashMap<>();
    private final Map<Cell, Map<String, Sums>> scored = new HashMap<>();
    private String cluster = "";

    ClusterFold(ClusterScorer scorer) {
        this.scorer = scorer;
    }

    void add(TrialScore trial) {
        cluster = trial.cluster();
        List<JsonNode> known = details.computeIfAbsent(
                        new Cell(trial.subject(), trial.variant(), Map.of()), unused -> new TreeMap<>())
                .computeIfAbsent(trial.repeat(), unused -> new ArrayList<>());
        if (trial.detail() != null) {
            known.add(trial.detail());
        }
    }

    /** A cluster that can't be scored counts as an error. */
    void endCluster() {
        details.forEach((cell, repeats) -> repeats.values().stream()
                .map(known -> known.isEmpty() ? Map.<String, Double>of() : scorer.score(known))
                .forEach(scores -> scored.computeIfAbsent(cell, unused -> new LinkedHashMap<>())
                        .merge(cluster, Sums.of(1, scores.isEmpty() ? 1 : 0, scores), Sums::plus)));
        details.clear();
    }

    List<Metric> metrics(String subject, String variant) {
        Cell whole = new Cell(subject, variant, Map.of());
        Map<String, Sums> clusters = scored.getOrDefault(whole, Map.of());
        Means means = new Means(clusters.values().stream().reduce(Sums.NONE, Sums::plus), List.of());
        clusters.values().forEach(means::addCluster);
        List<Metric> metrics = new ArrayList<>(means.present(whole, scorer.means()));
        clusters.entrySet().stream().limit(MOST_LISTED).forEach(each -> {
            Cell cell = new Cell(subject, variant, Map.of(scorer.tag(), each.getKey()));
            new TreeMap<>(each.getValue().scores())
                    .forEach((name, sum) -> metrics.add(cell.metric(name, sum.total() / sum.n(), null, sum.n(), 0)));
        });
        return metrics;
    }
}
