package dev.assay.scoring.metrics;

import dev.assay.contracts.comparison.Side;
import dev.assay.contracts.score.Metric;
import dev.assay.contracts.score.Outcome;
import dev.assay.suites.stage.ScoringStage;
import dev.assay.suites.statistics.Estimator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One metric of one side over a slice, as a run's report has it, with an interval at any confidence. */
public final class Level implements Fold {
    private final Side side;
    private final Estimator estimator;
    private final ScoringStage stage;
    private final Map<String, String> slice;
    private final Gaps gaps;
    private final Gaps errors;
    private Sums totals = Sums.NONE;
    private long clusters;
    private boolean skipsItems;
    private @Nullable Means means;

    public Level(Side side, ScoringStage stage, Estimator estimator, Map<String, String> slice) {
        this.side = side;
        this.stage = stage;
        this.estimator = estimator;
        this.slice = slice;
        this.gaps = new Gaps(estimator);
        this.errors = new Gaps(estimator);
    }

    @Override
    public void firstPass(ClusterTrials cluster) {
        List<TrialScore> own = trials(cluster);
        own.forEach(trial -> gaps.add(trial, true));
        skipsItems |=
                own.stream().anyMatch(trial -> trial.outcome() == Outcome.SCORED && !estimator.counts(trial.scores()));
        own.forEach(trial -> errors.add(trial, false));
        clusters += own.stream().anyMatch(trial -> estimator.counts(trial.scores())) ? 1 : 0;
        own.forEach(trial -> totals = totals.plus(Sums.of(trial)));
    }

    @Override
    public void secondPass(ClusterTrials cluster) {
        trials(cluster).stream().map(Sums::of).reduce(Sums::plus).ifPresent(means()::addCluster);
    }

    /** Its interval leaves this chance beyond each end. */
    public Metric metric(double tail) {
        return means().metric(
                        new Cell(side.subject(), side.variant(), slice),
                        estimator.definition(),
                        estimator.stratified(),
                        tail);
    }

    public long items() {
        return totals.items();
    }

    /** Those that have a score. */
    public long clusters() {
        return clusters;
    }

    /** The share of its trials that lack the score. Invalid ones count only if every readable reply has it. */
    public double missing() {
        return (skipsItems ? errors : gaps).share();
    }

    private List<TrialScore> trials(ClusterTrials cluster) {
        return cluster.of(side).values().stream()
                .filter(item -> item.isIn(slice))
                .flatMap(item -> item.trials().stream())
                .toList();
    }

    private Means means() {
        if (means == null) {
            means = new Means(totals, stage.pooled());
        }
        return means;
    }
}
