package dev.assay.run.corpora.audit;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Ids;
import dev.assay.contracts.Json;
import dev.assay.contracts.corpus.AuditSection;
import dev.assay.contracts.run.Variant;
import dev.assay.contracts.score.MetricDefinition;
import dev.assay.platform.messaging.Faults;
import dev.assay.suites.stage.Baseline;
import dev.assay.suites.stage.Episode;
import dev.assay.suites.stage.Item;
import dev.assay.suites.stage.JudgedScorer;
import dev.assay.suites.stage.Scorer;
import dev.assay.suites.stage.ScoringStage;
import dev.assay.suites.stage.Suite;
import dev.assay.suites.stage.TrialStage;
import dev.assay.suites.statistics.Estimator;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** What a suite's trivial baselines score on its main metrics, as a run with no options would find. */
final class BaselineScores {
    private final TrialStage trials;
    private final ScoringStage scoring;
    private final List<Tally> tallies;
    private long judged;

    BaselineScores(Suite suite) {
        trials = suite.trials();
        scoring = suite.scoring();
        tallies = suite.trials().baselines().stream()
                .filter(Baseline.Trivial.class::isInstance)
                .map(baseline -> new Tally((Baseline.Trivial) baseline))
                .toList();
    }

    void add(Item item) {
        Scorer scorer = scoring.scorer(item.scorer());
        if (scorer instanceof JudgedScorer) {
            judged++;
        } else {
            tallies.forEach(tally -> tally.add(item, scorer));
        }
    }

    Optional<AuditSection> section() {
        if (tallies.isEmpty()) {
            return Optional.empty();
        }
        List<String> metrics = scoring.metrics().stream()
                .map(MetricDefinition::name)
                .filter(metric ->
                        tallies.stream().anyMatch(tally -> tally.value(metric).isPresent()))
                .toList();
        List<String> notes = new ArrayList<>();
        if (judged > 0) {
            notes.add("The " + judged + " items that need a judge are left out.");
        }
        tallies.stream()
                .filter(tally -> tally.errors > 0)
                .forEach(tally -> notes.add(tally.baseline.name() + " has no score on " + tally.errors
                        + " items, such as " + tally.lastError));
        return Optional.of(new AuditSection(
                "Trivial baselines",
                Stream.concat(Stream.of("baseline", "items"), metrics.stream()).toList(),
                tallies.stream().map(tally -> tally.row(metrics)).toList(),
                notes));
    }

    private final class Tally {
        private final Baseline.Trivial baseline;
        private final Map<String, Estimator.Total> totals = new HashMap<>();
        private long items;
        private long errors;
        private String lastError = "";

        Tally(Baseline.Trivial baseline) {
            this.baseline = baseline;
            scoring.metrics()
                    .forEach(metric -> totals.put(
                            metric.name(), Estimator.of(scoring, metric.name()).total()));
        }

        void add(Item item, Scorer scorer) {
            Faults.<Optional<Scorer.Score>>orElse(() -> Optional.of(score(item, scorer)), cause -> {
                        errors++;
                        lastError = item.id() + ": " + cause;
                        return Optional.empty();
                    })
                    .ifPresent(score -> {
                        items++;
                        totals.values().forEach(total -> total.add(item.tags(), score.values()));
                    });
        }

        private Scorer.Score score(Item item, Scorer scorer) {
            Variant variant = Variant.standard();
            if (!trials.unfolds()) {
                return scorer.score(
                        baseline.rule().reply(item.context(), variant, Ids.seed(item.id(), variant.name(), 0)),
                        trials.gold(item, variant),
                        Json.object());
            }
            Episode.End end = (Episode.End) trials.episode(item.gold(), variant, null, null)
                    .playOut((context, turn) ->
                            baseline.rule().reply(context, variant, Episode.seed(item.id(), 0, turn)));
            return scorer.score(end.reply(), end.gold(), Json.object());
        }

        List<JsonNode> row(List<String> metrics) {
            List<JsonNode> row = new ArrayList<>(AuditSection.row(baseline.name(), items));
            for (String metric : metrics) {
                OptionalDouble value = value(metric);
                row.add(value.isEmpty() ? Json.MAPPER.nullNode() : Json.tree(value.getAsDouble()));
            }
            return row;
        }

        OptionalDouble value(String metric) {
            return Objects.requireNonNull(totals.get(metric)).value();
        }
    }
}
