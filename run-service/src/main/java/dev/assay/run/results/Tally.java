package dev.assay.run.results;

import dev.assay.contracts.run.TrialCounts;
import dev.assay.contracts.score.Outcome;
import dev.assay.contracts.score.ScoreEvent;
import org.jspecify.annotations.Nullable;

/** How one subject's trials have ended so far. */
public record Tally(
        long scored, long invalid, long error, @Nullable String firstError) {
    public static final Tally NONE = new Tally(0, 0, 0, null);

    static Tally of(ScoreEvent score) {
        Outcome outcome = score.outcome();
        String error = score.error();
        return new Tally(
                outcome == Outcome.SCORED ? 1 : 0,
                outcome == Outcome.INVALID ? 1 : 0,
                outcome == Outcome.ERROR ? 1 : 0,
                error == null ? null : error.replaceAll("\\p{Cntrl}+", " "));
    }

    public TrialCounts outOf(long total) {
        return new TrialCounts(total, scored, invalid, error);
    }

    Tally plus(Tally other) {
        return new Tally(
                scored + other.scored,
                invalid + other.invalid,
                error + other.error,
                firstError == null ? other.firstError : firstError);
    }
}
