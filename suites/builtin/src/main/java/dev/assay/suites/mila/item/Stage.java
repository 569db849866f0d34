package dev.assay.suites.mila.item;

import java.util.Arrays;
import java.util.List;

/** The five stages of a day's action. */
public enum Stage {
    OCCURRENCE,
    SIDE,
    ASSETS,
    TRANSITION,
    SCALE;

    /** Those that have a label on this day, which the stage-wise mode asks about in this order. */
    public static List<Stage> of(Action action) {
        return Arrays.stream(values())
                .filter(stage -> switch (stage) {
                    case OCCURRENCE -> true;
                    case SIDE, ASSETS -> action.trade();
                    case TRANSITION -> !action.transitions().isEmpty();
                    case SCALE -> !action.scales().isEmpty();
                })
                .toList();
    }

    public boolean follows(Stage other) {
        return compareTo(other) > 0;
    }
}
