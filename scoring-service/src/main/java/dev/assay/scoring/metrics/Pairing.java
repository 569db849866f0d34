package dev.assay.scoring.metrics;

import dev.assay.contracts.comparison.Difference;
import dev.assay.contracts.comparison.Side;
import dev.assay.scoring.statistics.Paired;
import dev.assay.scoring.statistics.PairedDifference;
import dev.assay.suites.statistics.Estimator;
import dev.assay.suites.statistics.Interval;
import dev.assay.suites.statistics.Student;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One metric of two sides, over the items of a slice. An item that either side has no score for is left out of both. */
public final class Pairing implements Fold {
    private final Side one;
    private final Side other;
    private final Estimator estimator;
    private final Map<String, String> slice;
    private final PairedDifference difference;
    private final Gaps ofOne;
    private final Gaps ofOther;
    private long matched;
    private long unanswered;

    public Pairing(Side one, Side other, Estimator estimator, Map<String, String> slice) {
        this.one = one;
        this.other = other;
        this.estimator = estimator;
        this.slice = slice;
        this.ofOne = new Gaps(estimator);
        this.ofOther = new Gaps(estimator);
        this.difference = new PairedDifference(estimator);
    }

    @Override
    public void firstPass(ClusterTrials cluster) {
        cluster.forEachMatch(one, other, (first, second) -> {
            if (first.isIn(slice)) {
                count(first, second);
            }
        });
        difference.firstPass(pairs(cluster));
    }

    @Override
    public void secondPass(ClusterTrials cluster) {
        difference.secondPass(pairs(cluster));
    }

    public Optional<Paired> result() {
        return difference.result();
    }

    /** The items that both sides were given. */
    public long matched() {
        return matched;
    }

    /** The greater of the two sides' shares of trials that lack a score which they should have. */
    public double missing() {
        return Math.max(ofOne.share(), ofOther.share());
    }

    public Difference difference() {
        return difference(Student.TAIL);
    }

    /** The end of its interval that can show the first side to be worse leaves this chance beyond it. */
    public Difference difference(double tail) {
        boolean higher = estimator.definition().higherIsBetter();
        Paired paired = result().orElse(null);
        if (paired == null) {
            return new Difference(
                    estimator.name(),
                    slice,
                    higher,
                    null,
                    null,
                    null,
                    null,
                    null,
                    null,
                    0,
                    0,
                    unanswered,
                    0,
                    0,
                    Difference.Standing.UNCLEAR);
        }
        Optional<Interval> lead = paired.interval(Student.TAIL, tail);
        Optional<Interval> interval =
                lead.map(ends -> higher ? ends : new Interval(ends.stderr(), -ends.high(), -ends.low()));
        return new Difference(
                estimator.name(),
                slice,
                higher,
                paired.value(),
                paired.against(),
                paired.value() - paired.against(),
                interval.map(Interval::stderr).orElse(null),
                interval.map(Interval::low).orElse(null),
                interval.map(Interval::high).orElse(null),
                paired.items(),
                paired.clusters(),
                unanswered,
                paired.better(),
                paired.worse(),
                standing(lead));
    }

    public static Difference.Standing standing(Optional<Interval> lead) {
        if (lead.isPresent() && lead.get().low() > 0) {
            return Difference.Standing.BETTER;
        }
        return lead.isPresent() && lead.get().high() < 0 ? Difference.Standing.WORSE : Difference.Standing.UNCLEAR;
    }

    private void count(ItemTrials first, ItemTrials second) {
        matched++;
        unanswered += first.isAnswered() && second.isAnswered() && isScored(first) == isScored(second) ? 0 : 1;
        ofOne.add(first.trials(), second.trials());
        ofOther.add(second.trials(), first.trials());
    }

    private boolean isScored(ItemTrials item) {
        return item.trials().stream().anyMatch(trial -> estimator.counts(trial.scores()));
    }

    private List<PairedDifference.Pair> pairs(ClusterTrials cluster) {
        List<PairedDifference.Pair> pairs = new ArrayList<>();
        cluster.forEachMatch(one, other, (first, second) -> {
            if (first.isIn(slice) && first.isAnswered() && second.isAnswered()) {
                pairs.add(first.against(second, estimator));
            }
        });
        return pairs;
    }
}
