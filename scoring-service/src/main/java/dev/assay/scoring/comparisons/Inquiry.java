package dev.assay.scoring.comparisons;

import dev.assay.contracts.run.RunDesign;
import dev.assay.scoring.metrics.Fold;
import dev.assay.suites.stage.ScoringStage;
import dev.assay.suites.statistics.Estimator;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A question about some runs, which a fold over their scores answers. */
interface Inquiry<T> {
    List<RunDesign> runs();

    Fold fold();

    /** Once the fold has seen every cluster twice. */
    T answer();

    /** What a reader must know of the runs themselves. */
    default List<String> notes() {
        List<String> notes = new ArrayList<>();
        runs().stream()
                .distinct()
                .filter(run -> !run.complete())
                .forEach(run ->
                        notes.add("Run %s is %s, so only some of its trials have scores, and they are no fair sample."
                                .formatted(run.run(), run.state().word())));
        runs().stream()
                .distinct()
                .forEach(run ->
                        run.provenance().mixtures().forEach(mixture -> notes.add("Run " + run.run() + ": " + mixture)));
        if (runs().stream().anyMatch(run -> run.items() == 1)) {
            notes.add("With one item, an interval can show only how repeats differ, and says nothing of other items.");
        }
        if (runs().stream().anyMatch(RunDesign::synthetic)) {
            notes.add("The data is synthetic.");
        }
        return notes;
    }

    /** The suite's default if none is named. */
    static Estimator estimator(ScoringStage stage, @Nullable String metric) {
        return Estimator.of(stage, metric == null ? stage.metrics().get(0).name() : metric);
    }
}
