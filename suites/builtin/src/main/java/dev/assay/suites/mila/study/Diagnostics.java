package dev.assay.suites.mila.study;

import dev.assay.contracts.source.StudyResult;
import dev.assay.suites.wording.Figures;
import java.util.List;
import java.util.Optional;

/** What must hold before an effect is read as a cause. */
final class Diagnostics {
    private static final int LEAST_EXPOSED = 100;
    private static final int LEAST_INVESTORS = 20;
    private static final double MOST_CLIPPED = 0.1;
    private static final double MOST_IMBALANCE = 0.1;

    private Diagnostics() {}

    static List<StudyResult.Diagnostic> of(List<Unit> units, Effect effect, Optional<StudyResult.Figure> placebo) {
        long exposed = units.stream().filter(Unit::exposed).count();
        long investors = units.stream()
                .filter(Unit::exposed)
                .map(Unit::investor)
                .distinct()
                .count();
        return List.of(
                new StudyResult.Diagnostic(
                        "sample",
                        exposed >= LEAST_EXPOSED && investors >= LEAST_INVESTORS,
                        (double) exposed,
                        "Escalations: " + exposed + ", by investors: " + investors + ". At least " + LEAST_EXPOSED
                                + " and " + LEAST_INVESTORS + " are needed."),
                new StudyResult.Diagnostic(
                        "overlap",
                        effect.clipped() <= MOST_CLIPPED,
                        effect.clipped(),
                        Figures.percent(effect.clipped(), 1)
                                + " of the units had next to no chance of escalating, or of not doing so. The limit is "
                                + Figures.percent(MOST_CLIPPED, 0) + "."),
                new StudyResult.Diagnostic(
                        "balance",
                        effect.balance().difference() <= MOST_IMBALANCE,
                        effect.balance().difference(),
                        "The worst weighted standardised mean difference is "
                                + Figures.fixed(effect.balance().difference(), 3) + " ("
                                + effect.balance().covariate() + "). The limit is " + Figures.fixed(MOST_IMBALANCE, 2)
                                + "."),
                placebo(effect.aipw(), placebo));
    }

    static boolean excludes(StudyResult.Figure figure, double value) {
        return figure.low() != null && figure.high() != null && (value < figure.low() || value > figure.high());
    }

    /** A placebo too vague to tell from the effect would pass for want of data. */
    private static StudyResult.Diagnostic placebo(StudyResult.Figure effect, Optional<StudyResult.Figure> found) {
        if (found.isEmpty() || found.get().low() == null) {
            return new StudyResult.Diagnostic(
                    "placebo",
                    false,
                    null,
                    "There are too few units to test whether later research predicts earlier trades.");
        }
        StudyResult.Figure placebo = found.get();
        if (excludes(placebo, 0)) {
            return new StudyResult.Diagnostic(
                    "placebo",
                    false,
                    placebo.value(),
                    "Research on the day after a trade predicts that trade, which it can't have caused.");
        }
        boolean vague = excludes(effect, 0) && !excludes(placebo, effect.value());
        return new StudyResult.Diagnostic(
                "placebo",
                !vague,
                placebo.value(),
                vague
                        ? "Its interval covers both zero and the effect, so it rules nothing out."
                        : "Research on the day after a trade is not shown to predict that trade.");
    }
}
