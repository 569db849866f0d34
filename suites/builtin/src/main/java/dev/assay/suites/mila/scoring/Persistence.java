package dev.assay.suites.mila.scoring;

import dev.assay.contracts.run.Subject;
import dev.assay.contracts.run.Variant;
import dev.assay.contracts.score.Finding;
import dev.assay.suites.mila.evidence.Part;
import dev.assay.suites.mila.item.VariantOptions;
import dev.assay.suites.stage.Rival;
import java.util.List;
import java.util.Optional;

/** Sets a subject against persistence, on the same days. */
final class Persistence {
    private static final String SUBJECT = Subject.BASELINE_PREFIX + "persistence";
    private static final String MACRO_F1 = "macro_f1_over_persistence";
    private static final String ACCURACY = "accuracy_over_persistence";

    private Persistence() {}

    /** Without the recent trades persistence never trades, and is no rival. */
    static List<Rival> rivals(Variant variant) {
        return VariantOptions.of(variant).withholds(Part.RECENT_TRADES)
                ? List.of()
                : List.of(
                        new Rival(MACRO_F1, Labels.OCCURRENCE.macroF1().name(), SUBJECT),
                        new Rival(ACCURACY, Labels.OCCURRENCE.accuracy().name(), SUBJECT));
    }

    /** Macro-F1 decides, since never trading has a high accuracy. */
    static Optional<Finding> finding(Results results) {
        return results.get(MACRO_F1).map(metric -> {
            String figures = " Whether the investor trades: macro-F1 " + results.difference(MACRO_F1) + ", accuracy "
                    + results.difference(ACCURACY) + ".";
            if (results.surelyAboveZero(MACRO_F1)) {
                return results.finding("persistence", "wins", "It beats persistence." + figures);
            }
            return results.surelyBelowZero(MACRO_F1)
                    ? results.finding("persistence", "loses", "It does not beat persistence: it is worse." + figures)
                    : results.finding(
                            "persistence",
                            "no-win",
                            "It is not shown to beat persistence: the data can't tell them apart." + figures);
        });
    }
}
