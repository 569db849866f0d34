package dev.assay.suites.scorers;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.BadInput;
import java.math.BigDecimal;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Right when the reply's number is within a tolerance of the gold's. With none given, the two must be equal. */
public final class NumberScorer extends ScorerWithOptions<NumberScorer.Options> {
    public static final String NAME = "number";

    /**
     * The wider of the two applies.
     *
     * @param tolerance a share of the gold: 0.01 accepts 1% either way
     * @param absoluteTolerance in the gold's unit
     */
    record Options(@Nullable BigDecimal tolerance, @Nullable BigDecimal absoluteTolerance) {
        Options {
            BadInput.requireAtLeast("tolerance", tolerance, 0);
            BadInput.requireAtLeast("absoluteTolerance", absoluteTolerance, 0);
        }

        BigDecimal around(BigDecimal gold) {
            return gold.abs()
                    .multiply(Objects.requireNonNullElse(tolerance, BigDecimal.ZERO))
                    .max(Objects.requireNonNullElse(absoluteTolerance, BigDecimal.ZERO));
        }
    }

    public NumberScorer() {
        super(NAME, Options.class);
    }

    @Override
    public Score score(String reply, JsonNode gold, ObjectNode options) {
        Amount target = Amount.required(gold);
        BigDecimal allowed = read(options).around(target.value());
        return Extractor.of(reply)
                .number()
                .map(amount -> (amount.readingsFor(target).stream()
                                        .anyMatch(value -> value.subtract(target.value())
                                                        .abs()
                                                        .compareTo(allowed)
                                                <= 0)
                                ? Accuracy.RIGHT
                                : Accuracy.wrong("the reply's number is not within the tolerance of the target"))
                        .reading(amount))
                .orElse(Accuracy.unreadable("the reply gives no single number"));
    }
}
