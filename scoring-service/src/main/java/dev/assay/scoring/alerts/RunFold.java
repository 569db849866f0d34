package dev.assay.scoring.alerts;

import dev.assay.contracts.alert.Change;
import dev.assay.contracts.score.Metric;
import dev.assay.contracts.score.Outcome;
import dev.assay.scoring.alerts.Monitor.Question;
import dev.assay.scoring.metrics.TrialScore;
import dev.assay.scoring.statistics.Paired;
import dev.assay.scoring.statistics.PairedDifference;
import dev.assay.suites.stage.ScoringStage;
import dev.assay.suites.statistics.Estimator;
import dev.assay.suites.statistics.Interval;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What alerts need from a new run's scores: its {@link Rate}s, and how it differs from earlier runs item by item. It
 * takes two passes over the scores of all those runs, which come cluster by cluster, and holds one cluster at a time.
 */
final class RunFold {
    private final String run;
    private final List<Pairing> pairings;
    private final Map<Cell, List<Rate.Tally>> rates = new LinkedHashMap<>();

    /** The cluster's trials by cell, run and item. */
    private final Map<Cell, Map<String, Map<String, List<TrialScore>>>> cluster = new LinkedHashMap<>();

    private String clusterName = "";
    private boolean second;

    private record Cell(String subject, String variant) {}

    /** @param scores null for a trial that is left out */
    private record Pairing(
            Question question,
            Estimator estimator,
            Function<TrialScore, @Nullable Map<String, Double>> scores,
            PairedDifference difference) {}

    RunFold(ScoringStage stage, String run, List<Question> questions) {
        this.run = run;
        this.pairings =
                questions.stream().map(question -> pairing(stage, question)).toList();
    }

    void add(String ofRun, TrialScore trial) {
        if (!trial.cluster().equals(clusterName)) {
            endCluster();
            clusterName = trial.cluster();
        }
        cluster.computeIfAbsent(new Cell(trial.subject(), trial.variant()), unused -> new HashMap<>())
                .computeIfAbsent(ofRun, unused -> new LinkedHashMap<>())
                .computeIfAbsent(trial.item(), unused -> new ArrayList<>())
                .add(trial);
    }

    void endPass() {
        endCluster();
        second = true;
    }

    List<Metric> rates() {
        return rates.entrySet().stream()
                .flatMap(cell -> cell.getValue().stream()
                        .map(rate -> rate.metric(
                                cell.getKey().subject(), cell.getKey().variant())))
                .toList();
    }

    /** A question has no answer if no item has a score on both sides. */
    Map<Question, Change> changes() {
        Map<Question, Change> changes = new HashMap<>();
        for (Pairing pairing : pairings) {
            pairing.difference()
                    .result()
                    .ifPresent(paired -> changes.put(pairing.question(), change(pairing.question(), paired)));
        }
        return changes;
    }

    private void endCluster() {
        cluster.forEach((cell, runs) -> {
            List<TrialScore> trials = runs.getOrDefault(run, Map.of()).values().stream()
                    .flatMap(List::stream)
                    .toList();
            if (!trials.isEmpty()) {
                rates.computeIfAbsent(
                                cell,
                                unused -> Stream.of(Rate.values())
                                        .map(Rate::tally)
                                        .toList())
                        .forEach(second ? rate -> rate.secondPass(trials) : rate -> rate.firstPass(trials));
            }
        });
        for (Pairing pairing : pairings) {
            Series series = pairing.question().series();
            List<PairedDifference.Pair> pairs =
                    pairs(pairing, cluster.getOrDefault(new Cell(series.subject(), series.variant()), Map.of()));
            if (second) {
                pairing.difference().secondPass(pairs);
            } else {
                pairing.difference().firstPass(pairs);
            }
        }
        cluster.clear();
    }

    /** An item's earlier runs count as repeats of it. */
    private List<PairedDifference.Pair> pairs(Pairing pairing, Map<String, Map<String, List<TrialScore>>> runs) {
        List<PairedDifference.Pair> pairs = new ArrayList<>();
        runs.getOrDefault(run, Map.of()).forEach((item, trials) -> {
            List<Map<String, Double>> now = new ArrayList<>();
            List<Map<String, Double>> before = new ArrayList<>();
            addScores(pairing, trials, now);
            for (Reading earlier : pairing.question().against()) {
                addScores(pairing, runs.getOrDefault(earlier.run(), Map.of()).getOrDefault(item, List.of()), before);
            }
            if (!now.isEmpty() && !before.isEmpty()) {
                Estimator estimator = pairing.estimator();
                pairs.add(new PairedDifference.Pair(stratum(trials), estimator.read(now), estimator.read(before)));
            }
        });
        return pairs;
    }

    private static void addScores(Pairing pairing, List<TrialScore> trials, List<Map<String, Double>> into) {
        for (TrialScore trial : trials) {
            Map<String, Double> scores = pairing.scores().apply(trial);
            if (scores != null) {
                into.add(scores);
            }
        }
    }

    /** An error may have been stored without one. */
    private static @Nullable String stratum(List<TrialScore> trials) {
        return trials.stream()
                .map(TrialScore::stratum)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    private static Pairing pairing(ScoringStage stage, Question question) {
        String metric = question.series().metric();
        Rate rate = Rate.named(metric).orElse(null);
        Estimator estimator = rate == null ? Estimator.of(stage, metric) : rate.estimator();
        return new Pairing(
                question,
                estimator,
                rate == null ? RunFold::unlessError : rate::scores,
                new PairedDifference(estimator));
    }

    private static @Nullable Map<String, Double> unlessError(TrialScore trial) {
        return trial.outcome() == Outcome.ERROR ? null : trial.scores();
    }

    private static Change change(Question question, Paired paired) {
        Interval lead = paired.interval(Rule.TAIL, Rule.TAIL).orElse(null);
        return question.rule().change(question.against(), true, paired.against(), paired.value(), lead);
    }
}
