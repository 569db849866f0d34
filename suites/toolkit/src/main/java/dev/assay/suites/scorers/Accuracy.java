package dev.assay.suites.scorers;

import dev.assay.suites.stage.Scorer;
import java.util.Map;

/** The grades of a scorer whose answers are right, wrong or partly right. */
public final class Accuracy {

    public static final Scorer.Score RIGHT = new Scorer.Score(true, Map.of(Scorer.ACCURACY, 1.0), null);

    private Accuracy() {}

    public static Scorer.Score right(String why) {
        return partly(1, why);
    }

    public static Scorer.Score wrong(String why) {
        return partly(0, why);
    }

    public static Scorer.Score partly(double credit, String why) {
        return new Scorer.Score(true, Map.of(Scorer.ACCURACY, credit), why);
    }

    public static Scorer.Score unreadable(String why) {
        return new Scorer.Score(false, Map.of(Scorer.ACCURACY, 0.0), why);
    }
}
