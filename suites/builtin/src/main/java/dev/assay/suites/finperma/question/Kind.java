package dev.assay.suites.finperma.question;

import com.fasterxml.jackson.databind.EnumNamingStrategies.KebabCaseStrategy;
import com.fasterxml.jackson.databind.annotation.EnumNaming;
import dev.assay.suites.finperma.scoring.Dimension;
import java.util.Arrays;
import java.util.List;

/** What a question asks. Within a dimension, the kinds that fewest investors can be asked come first. */
@EnumNaming(KebabCaseStrategy.class)
public enum Kind {
    TRADE(Dimension.MEMORY_FIDELITY),
    ORDER(Dimension.MEMORY_FIDELITY),
    ATTRIBUTE(Dimension.MEMORY_FIDELITY),
    SECTOR(Dimension.PREFERENCE_REASONING),
    TREND(Dimension.PREFERENCE_REASONING),
    RISK_LEVEL(Dimension.PREFERENCE_REASONING),
    UNSEEN_EVENT(Dimension.CONTEXT_ADAPTATION),
    WINDFALL(Dimension.CONTEXT_ADAPTATION),
    PRODUCT(Dimension.CONTEXT_ADAPTATION);

    public static final String TAG = "kind";

    private final Dimension dimension;

    Kind(Dimension dimension) {
        this.dimension = dimension;
    }

    public Dimension dimension() {
        return dimension;
    }

    /** Whether its answer is the level of risk. */
    public boolean isLevel() {
        return this == RISK_LEVEL || this == WINDFALL || this == PRODUCT;
    }

    public static List<Kind> of(Dimension dimension) {
        return Arrays.stream(values())
                .filter(kind -> kind.dimension == dimension)
                .toList();
    }
}
