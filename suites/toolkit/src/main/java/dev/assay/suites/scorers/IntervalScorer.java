package dev.assay.suites.scorers;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.inference.Message;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Right when the reply's interval holds the gold, and keeps within a tolerance of the reply's own prediction. */
public final class IntervalScorer extends ScorerWithOptions<IntervalScorer.Options> {
    public static final String NAME = "interval";
    public static final String COVERAGE = "coverage";

    private static final BigDecimal ONE_PERCENT = new BigDecimal("0.01");
    private static final BigDecimal HALF_A_CENT = new BigDecimal("0.005");

    /**
     * How far a bound may lie from the prediction: the two are added.
     *
     * @param tolerance a share of the prediction
     * @param slack in the gold's unit, so that a bound may be rounded
     */
    record Options(@Nullable BigDecimal tolerance, @Nullable BigDecimal slack) {
        Options {
            BadInput.requireAtLeast("tolerance", tolerance, 0);
            BadInput.requireAtLeast("slack", slack, 0);
        }

        boolean admits(Prediction prediction) {
            BigDecimal point = prediction.point();
            BigDecimal reach = point.abs()
                    .multiply(Objects.requireNonNullElse(tolerance, ONE_PERCENT))
                    .add(Objects.requireNonNullElse(slack, HALF_A_CENT));
            return prediction.low().compareTo(point.subtract(reach)) >= 0
                    && prediction.high().compareTo(point.add(reach)) <= 0;
        }
    }

    public IntervalScorer() {
        super(NAME, Options.class);
    }

    /** A reply in the form that is read most reliably. */
    public static String reply(BigDecimal point, BigDecimal low, BigDecimal high) {
        return "answer_boxed{" + point.toPlainString() + "}\ninterval_boxed{[" + low.toPlainString() + ", "
                + high.toPlainString() + "]}";
    }

    @Override
    public List<String> scores() {
        return List.of(ACCURACY, COVERAGE);
    }

    @Override
    public Score score(String reply, JsonNode gold, ObjectNode options) {
        Amount target = NumberGold.required(gold);
        Optional<Prediction> read = Extractor.of(reply).prediction();
        // A bare gold is in the question's unit, and a reply may be in that unit or spell its scale out.
        Unit unit = NumberGold.asked(gold, null).unit();
        BigDecimal inFull = target.value().scaleByPowerOfTen(target.unit() == Unit.ONE ? Math.max(0, unit.power) : 0);
        return grade(read, read.filter(given -> given.covers(inFull)).isPresent() ? inFull : target.value(), options);
    }

    @Override
    public JsonNode posed(JsonNode gold, List<Message> prompt) {
        return NumberGold.withQuestion(gold, prompt);
    }

    public Score grade(Optional<Prediction> read, BigDecimal truth, ObjectNode options) {
        if (read.isEmpty()) {
            return score(false, false, false, "the reply does not give both a prediction and an interval");
        }
        boolean covers = read.get().covers(truth);
        if (!read(options).admits(read.get())) {
            return score(true, false, covers, "the interval reaches further from the prediction than the tolerance")
                    .reading(read.get());
        }
        return score(
                        true,
                        covers,
                        covers,
                        covers ? "the interval holds the target" : "the interval does not hold the target")
                .reading(read.get());
    }

    private static Score score(boolean valid, boolean right, boolean covers, String why) {
        return new Score(valid, Map.of(ACCURACY, right ? 1.0 : 0.0, COVERAGE, covers ? 1.0 : 0.0), why);
    }
}
