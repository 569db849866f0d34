package dev.assay.suites.bizfin.scoring;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.Json;
import dev.assay.suites.scorers.Amount;
import dev.assay.suites.scorers.Extractor;
import dev.assay.suites.scorers.IntervalScorer;
import dev.assay.suites.scorers.Prediction;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** SA and SPP: a prediction with a band around it, which must hold the gold. */
record BandScorer(String name, BigDecimal tolerance, BigDecimal slack) implements TaskScorer {
    static final BandScorer SENTIMENT = new BandScorer("sentiment-band", new BigDecimal("0.1"), new BigDecimal("0.05"));
    static final BandScorer PRICE = new BandScorer("price-band", new BigDecimal("0.01"), new BigDecimal("0.005"));

    /** The released scorer's rule, which fails a band that is rounded or narrower than was asked for. */
    static final String EXACT_BAND = "exact_band";

    @Override
    public List<String> scores() {
        return List.of(ACCURACY, IntervalScorer.COVERAGE, EXACT_BAND);
    }

    @Override
    public boolean accepts(JsonNode gold) {
        return Amount.of(gold.asText()).isPresent();
    }

    @Override
    public String ideal(JsonNode gold) {
        BigDecimal point = Amount.of(gold.asText()).orElseThrow().value();
        BigDecimal reach = point.multiply(tolerance);
        return IntervalScorer.reply(point, point.subtract(reach), point.add(reach));
    }

    @Override
    public Score score(String reply, JsonNode gold, ObjectNode options) {
        BigDecimal truth = Amount.of(gold.asText()).orElseThrow().value();
        Optional<Prediction> read = Extractor.of(reply).prediction();
        boolean exact =
                read.filter(given -> given.covers(truth) && isExact(given)).isPresent();
        return new IntervalScorer()
                .grade(read, truth, Json.object().put("tolerance", tolerance).put("slack", slack))
                .with(Map.of(EXACT_BAND, exact ? 1.0 : 0.0));
    }

    private boolean isExact(Prediction given) {
        BigDecimal reach = given.point().multiply(tolerance);
        return isAt(given.low(), given.point().subtract(reach))
                && isAt(given.high(), given.point().add(reach));
    }

    private static boolean isAt(BigDecimal bound, BigDecimal expected) {
        return bound.subtract(expected)
                        .abs()
                        .compareTo(expected.max(BigDecimal.ONE).movePointLeft(9))
                <= 0;
    }
}
