package dev.assay.run.corpora.audit;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.Json;
import dev.assay.contracts.corpus.AuditSection;
import dev.assay.contracts.inference.Parameters;
import dev.assay.contracts.run.RunSpec;
import dev.assay.contracts.run.SubjectResult;
import dev.assay.contracts.score.MetricDefinition;
import dev.assay.platform.messaging.Faults;
import dev.assay.platform.records.Answer;
import dev.assay.run.trials.DryTrials;
import dev.assay.run.trials.Participant;
import dev.assay.suites.stage.Baseline;
import dev.assay.suites.stage.Item;
import dev.assay.suites.stage.JudgedScorer;
import dev.assay.suites.stage.Scorer;
import dev.assay.suites.stage.ScoringStage;
import dev.assay.suites.stage.Suite;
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
    private final String suite;
    private final ScoringStage scoring;
    private final List<Tally> tallies;
    private long judged;

    BaselineScores(Suite suite) {
        this.suite = suite.name();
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
        private final RunSpec spec;
        private final Map<String, Estimator.Total> totals = new HashMap<>();
        private long items;
        private long errors;
        private String lastError = "";

        Tally(Baseline.Trivial baseline) {
            this.baseline = baseline;
            this.spec = RunSpec.parse(Json.write(Map.of("suite", suite, "subjects", List.of(baseline.name()))));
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
            Participant subject =
                    new Participant(baseline.name(), SubjectResult.Kind.BASELINE, false, false, Parameters.NONE);
            Answer answer = new DryTrials(spec, subject, List.of(item), "", (asked, call) -> {})
                    .run()
                    .get(0);
            if (answer.reply() == null) {
                throw new BadInput(Objects.requireNonNull(answer.error()));
            }
            return scorer.score(answer.reply(), answer.gold(), Json.object());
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
