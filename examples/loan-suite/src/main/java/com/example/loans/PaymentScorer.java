package com.example.loans;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.suites.stage.Scorer;
import java.math.BigDecimal;
import java.util.Map;
import java.util.regex.Pattern;

/** Reads the last "Payment: 1234.56" of a reply, which is right within 0.5% of the gold. */
final class PaymentScorer implements Scorer {
    static final String NAME = "payment";

    private static final BigDecimal TOLERANCE = new BigDecimal("0.005");

    /** A reply is untrusted, so the number's length is bounded. */
    private static final Pattern PAYMENT = Pattern.compile("(?i)payment:[ *$]*(\\d[\\d,]{0,19}(?:\\.\\d{1,10})?)");

    @Override
    public String name() {
        return NAME;
    }

    /** Raise it whenever some reply comes to be graded differently. */
    @Override
    public int version() {
        return 1;
    }

    @Override
    public Score score(String reply, JsonNode gold, ObjectNode options) {
        return PAYMENT.matcher(reply)
                .results()
                .reduce((earlier, later) -> later)
                .map(match -> grade(new BigDecimal(match.group(1).replace(",", "")), new BigDecimal(gold.asText())))
                .orElseGet(() -> unanswered(gold, "the reply states no payment"));
    }

    private static Score grade(BigDecimal answer, BigDecimal gold) {
        boolean right = answer.subtract(gold).abs().compareTo(gold.multiply(TOLERANCE)) <= 0;
        String explanation = (right ? "within 0.5% of " : "more than 0.5% from ") + gold;
        return new Score(true, Map.of(ACCURACY, right ? 1.0 : 0.0), explanation).reading(answer);
    }
}
