package dev.assay.suites.scorers;

import com.fasterxml.jackson.databind.JsonNode;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/**
 * A number as it was written, with its scale word applied.
 *
 * @param value 35 for 35%
 */
public record Amount(BigDecimal value, boolean percent) {

    private static final int MOST_PLAIN_DIGITS = 40;

    public Amount {
        value = value.stripTrailingZeros();
    }

    /** Reads a gold, which must hold one number. */
    public static Optional<Amount> of(String text) {
        return Numbers.in(ReplyText.normalised(text));
    }

    static Amount required(JsonNode gold) {
        return of(gold.asText()).orElseThrow(() -> new IllegalArgumentException("the gold is not a number"));
    }

    @Override
    public String toString() {
        return (Math.abs(value.scale()) > MOST_PLAIN_DIGITS ? value.toString() : value.toPlainString())
                + (percent ? "%" : "");
    }

    /**
     * What this may mean in the gold's unit. Golds often leave out their percent sign, but one below 1 is taken for a
     * fraction, so that 0.07% never passes for 0.07.
     */
    public List<BigDecimal> readingsFor(Amount gold) {
        if (percent == gold.percent) {
            return List.of(value);
        }
        if (gold.percent) {
            return List.of(value, value.movePointRight(2));
        }
        return gold.value.abs().compareTo(BigDecimal.ONE) >= 0
                ? List.of(value.movePointLeft(2), value)
                : List.of(value.movePointLeft(2));
    }
}
