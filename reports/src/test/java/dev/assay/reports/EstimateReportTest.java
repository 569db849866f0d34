package dev.assay.reports;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.contracts.run.Estimate;
import java.math.BigDecimal;
import java.util.List;
import org.junit.jupiter.api.Test;

class EstimateReportTest {
    private static final Estimate.Line PRICED = new Estimate.Line(
            "gpt",
            "subject",
            1200,
            90_000,
            12_000,
            new BigDecimal("0.3"),
            new BigDecimal("4"),
            12_000,
            new BigDecimal("0.3"));

    @Test
    void givesTheCostToExpectBesideItsBound() {
        assertThat(EstimateReport.text(new Estimate(
                        400,
                        1200,
                        90_000,
                        12_000,
                        new BigDecimal("0.3"),
                        List.of(PRICED),
                        List.of("A guess."),
                        null,
                        null,
                        null,
                        null)))
                .contains("trials: 1,200\n", "tokens: about 90,000 in, 12,000 out\n", "cost:   about $0.3000\n")
                .containsPattern("gpt +subject +1,200 +90,000 +12,000 +\\$0.3000 +\\$4.0000\n")
                .endsWith("Notes\n  A guess.");
    }

    @Test
    void aModelWithoutAPriceIsNotPassedOffAsFree() {
        Estimate.Line unpriced = new Estimate.Line("local", "build", 5, 10, 10, null, null, 10, null);

        assertThat(EstimateReport.text(new Estimate(
                        400, 1200, 90_010, 12_010, null, List.of(PRICED, unpriced), List.of(), null, null, null, null)))
                .contains("cost:   unknown; the models file has no price for local\n")
                .containsPattern("local +build +5 +10 +10 +- +-$");
    }
}
