package dev.assay.scoring.comparisons;

import dev.assay.contracts.Json;
import dev.assay.contracts.provenance.Grading;
import dev.assay.contracts.run.RunDesign;
import dev.assay.suites.Suites;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** The one rule for whether two runs were graded alike, for comparisons, gates and leaderboards. */
final class Gradings {
    private static final int MOST_OPTION_CHARS = 300;

    private Gradings() {}

    /**
     * Each thing that differs, naming both sides.
     *
     * @param metrics those asked about besides the suite's main ones; a judge that decides no score counts for its own
     */
    static List<String> differences(RunDesign one, RunDesign other, Collection<String> metrics) {
        List<Grading.Mismatch> found = new ArrayList<>();
        if (!one.scoring().equals(other.scoring())) {
            found.add(new Grading.Mismatch("the scoring options are", options(one), options(other)));
        }
        boolean judged = one.judged()
                || other.judged()
                || metrics.stream().anyMatch(Suites.named(one.suite()).scoring()::comesFromJudge);
        found.addAll(
                one.provenance().grading(judged).mismatches(other.provenance().grading(judged)));
        return found.stream()
                .map(mismatch -> mismatch.describe("run " + one.run(), "run " + other.run()))
                .toList();
    }

    private static String options(RunDesign run) {
        String text = Json.canonical(run.scoring());
        return text.length() > MOST_OPTION_CHARS
                ? text.substring(0, text.offsetByCodePoints(MOST_OPTION_CHARS, -1)) + "…"
                : text;
    }
}
