package dev.assay.contracts.schedule;

import dev.assay.contracts.run.RunSpec;
import dev.assay.contracts.score.Metric;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Tells scoring what has become of a schedule or of one of its ticks.
 *
 * @param sequence counts a schedule's reports from 1, without gaps, and goes on if it is removed and applied again
 * @param next when the next tick is due; absent once the schedule is removed
 * @param result present when the tick's run has ended with final metrics, unless it was cancelled
 */
public record ScheduleReport(
        String schedule,
        long sequence,
        String suite,
        Map<String, String> labels,
        @Nullable Instant next,
        @Nullable Tick tick,
        @Nullable Result result) {

    /**
     * What a run measured.
     *
     * @param spec as it was run
     * @param seed the one that draws the sample, if the spec has a limit
     * @param metrics the suite's main metrics over the whole corpus, for the subjects that the spec names
     * @param versions by subject, the model versions that its provider reported
     */
    public record Result(
            String run,
            RunSpec spec,
            String corpus,
            String seed,
            boolean frozen,
            AlertRules rules,
            List<Metric> metrics,
            Map<String, List<String>> versions) {}
}
