package dev.assay.contracts.comparison;

import dev.assay.contracts.run.SubjectResult;
import dev.assay.contracts.score.Metric;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The newest result of each subject and variant on one corpus, best first.
 *
 * @param corpus its hash
 * @param scope what the ranks are about
 * @param items how many of its items the runs cover
 * @param notes what a reader must know, such as which runs are left out
 */
public record Leaderboard(
        String corpus,
        String suite,
        String metric,
        boolean higherIsBetter,
        Scope scope,
        long items,
        List<Entry> entries,
        List<String> notes) {

    /**
     * One row.
     *
     * @param rank one more than the number of entries that are surely better; absent when it has too many errors
     * @param result as its run's report gives it
     * @param tiedWith the places in {@code entries}, from 0, of those that the data can't tell from it
     */
    public record Entry(
            @Nullable Integer rank, Side side, SubjectResult.Kind kind, Metric result, List<Integer> tiedWith) {}
}
