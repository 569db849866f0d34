package dev.assay.suites.mila.item;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.Optional;

/** How a day changed a position. */
public enum Transition {
    @JsonProperty("start")
    START,
    @JsonProperty("add")
    ADD,
    @JsonProperty("trim")
    TRIM,
    @JsonProperty("exit")
    EXIT;

    /** Empty when the quantity is as it was. */
    static Optional<Transition> between(BigDecimal before, BigDecimal after) {
        int change = after.compareTo(before);
        if (change > 0) {
            return Optional.of(before.signum() == 0 ? START : ADD);
        }
        return change == 0 ? Optional.empty() : Optional.of(after.signum() == 0 ? EXIT : TRIM);
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
