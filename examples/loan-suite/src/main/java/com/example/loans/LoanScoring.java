package com.example.loans;

import dev.assay.contracts.score.MetricDefinition;
import dev.assay.suites.stage.Scorer;
import dev.assay.suites.stage.ScoringStage;
import java.util.List;

/** Accuracy, also given for each term, since a rule of thumb is near enough only on short loans. */
final class LoanScoring implements ScoringStage {
    static final String TERM = "term";

    @Override
    public List<Scorer> scorers() {
        return List.of(new PaymentScorer());
    }

    @Override
    public List<MetricDefinition> metrics() {
        return List.of(MetricDefinition.share(Scorer.ACCURACY));
    }

    @Override
    public List<String> slices() {
        return List.of(TERM);
    }
}
