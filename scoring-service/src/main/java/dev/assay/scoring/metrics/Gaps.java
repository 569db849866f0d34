package dev.assay.scoring.metrics;

import dev.assay.contracts.score.Outcome;
import dev.assay.suites.statistics.Estimator;
import java.util.Map;
import java.util.TreeMap;

/** How much of a metric is missing for want of scores. Where strata count equally, a small one that is lost is a large gap. */
final class Gaps {
    private final Estimator estimator;
    private final Map<String, Count> strata = new TreeMap<>();

    private record Count(long trials, long missing) {
        Count plus(Count other) {
            return new Count(trials + other.trials, missing + other.missing);
        }
    }

    Gaps(Estimator estimator) {
        this.estimator = estimator;
    }

    /**
     * An invalid reply has no score for some metrics, such as a distance, and then hides as much as an error.
     *
     * @param applies whether the item is known to have the score
     */
    void add(TrialScore trial, boolean applies) {
        boolean missing = trial.outcome() == Outcome.ERROR
                || (trial.outcome() == Outcome.INVALID && applies && !estimator.counts(trial.scores()));
        String stratum = estimator.strata().map(trial.tags()::get).orElse("");
        strata.merge(stratum, new Count(1, missing ? 1 : 0), Count::plus);
    }

    double share() {
        return strata.values().stream()
                .mapToDouble(count -> (double) count.missing() / count.trials())
                .average()
                .orElse(0);
    }
}
