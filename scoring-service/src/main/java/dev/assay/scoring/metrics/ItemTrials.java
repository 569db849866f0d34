package dev.assay.scoring.metrics;

import dev.assay.contracts.score.Outcome;
import dev.assay.suites.statistics.Estimator;
import dev.assay.suites.statistics.PairedDifference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The repeats of one item on one side. */
public final class ItemTrials {
    private final List<TrialScore> trials = new ArrayList<>();
    private final Map<String, Estimator.Reading> readings = new HashMap<>();

    void add(TrialScore trial) {
        trials.add(trial);
    }

    public List<TrialScore> trials() {
        return trials;
    }

    public String item() {
        return trials.get(0).item();
    }

    public Map<String, String> tags() {
        return trials.get(0).tags();
    }

    boolean isIn(Map<String, String> slice) {
        return slice.isEmpty() || tags().entrySet().containsAll(slice.entrySet());
    }

    long count(Outcome outcome) {
        return trials.stream().filter(trial -> trial.outcome() == outcome).count();
    }

    public boolean isAnswered() {
        return count(Outcome.ERROR) < trials.size();
    }

    /** Both must be answered. */
    public PairedDifference.Pair against(ItemTrials other, Estimator estimator) {
        return new PairedDifference.Pair(
                answered().findFirst().orElseThrow().stratum(), read(estimator), other.read(estimator));
    }

    private Estimator.Reading read(Estimator estimator) {
        return readings.computeIfAbsent(
                estimator.name(),
                unused -> estimator.read(answered().map(TrialScore::scores).toList()));
    }

    private Stream<TrialScore> answered() {
        return trials.stream().filter(trial -> trial.outcome() != Outcome.ERROR);
    }
}
