package dev.assay.suites.scorers;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Message;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Right when the reply's number is within a tolerance of the gold's. With none given, the two must be equal. */
public final class NumberScorer extends ScorerWithOptions<NumberScorer.Options> {
    public static final String NAME = "number";

    private static final int MOST_POWERS = 12;

    /**
     * The wider of the two applies.
     *
     * @param tolerance a share of the gold: 0.01 accepts 1% either way
     * @param absoluteTolerance in the gold's unit
     * @param unit that of golds without one of their own, in place of the one that their question names
     */
    record Options(
            @Nullable BigDecimal tolerance,
            @Nullable BigDecimal absoluteTolerance,
            @Nullable String unit) {
        Options {
            BadInput.requireAtLeast("tolerance", tolerance, 0);
            BadInput.requireAtLeast("absoluteTolerance", absoluteTolerance, 0);
            if (unit != null) {
                Asked.unitCalled(unit);
            }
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
    public JsonNode posed(JsonNode gold, List<Message> prompt) {
        return NumberGold.withQuestion(gold, prompt);
    }

    @Override
    public Score score(String reply, JsonNode gold, ObjectNode options) {
        Options given = read(options);
        Amount target = NumberGold.required(gold);
        Asked asked = NumberGold.asked(gold, given.unit());
        return Extractor.of(reply)
                .number(asked)
                .map(amount -> grade(amount, target, asked, given).reading(amount))
                .orElse(Accuracy.unreadable("the reply gives no single number"));
    }

    /** A gold that was asked for to two places says nothing of the third. */
    private static boolean roundsTo(Amount amount, Amount gold, Asked asked) {
        return asked.places().stream()
                .flatMap(places -> amount.roundedFor(gold, asked, places).stream())
                .anyMatch(rounded -> rounded.compareTo(gold.value()) == 0);
    }

    private static Score grade(Amount amount, Amount gold, Asked asked, Options options) {
        List<BigDecimal> readings = amount.readingsFor(gold, asked);
        BigDecimal target = gold.value();
        BigDecimal allowed = options.around(target);
        Predicate<BigDecimal> near = value -> value.subtract(target).abs().compareTo(allowed) <= 0;
        if (readings.stream().anyMatch(near) || roundsTo(amount, gold, asked)) {
            return Accuracy.RIGHT;
        }
        Score wrong = Accuracy.wrong("the reply's number is not within the tolerance of the target");
        BigDecimal read = readings.get(0);
        if (read.signum() * target.signum() <= 0) {
            return wrong;
        }
        long power =
                Math.round(Math.log10(read.divide(target, MathContext.DECIMAL32).doubleValue()));
        return power >= -MOST_POWERS && power <= MOST_POWERS && near.test(read.scaleByPowerOfTen((int) -power))
                ? new Score(
                        true,
                        wrong.values(),
                        "the reply's number is the target times "
                                + BigDecimal.ONE.scaleByPowerOfTen((int) power).toPlainString(),
                        null,
                        Json.object().put(POWER_OF_TEN, (int) power))
                : wrong;
    }
}
