package dev.assay.run.estimates;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.contracts.run.Estimate;
import java.math.BigDecimal;
import java.util.List;
import org.junit.jupiter.api.Test;

class WarningsTest {
    @Test
    void warnsOfMoreThanTenDollarsInAll() {
        assertThat(Warnings.ofCost(List.of(priced("10")), 1, "")).isEmpty();
        assertThat(Warnings.ofCost(List.of(priced("10"), priced("0.01")), 1, ""))
                .contains("It has no budget, and will cost about $10.01.");
        assertThat(Warnings.ofCost(List.of(priced("2")), 720, " a month"))
                .contains("It has no budget, and will cost about $1,440.00 a month.");
    }

    @Test
    void aModelWithoutAPriceIsNotTakenForFreeAndHidesNoOthersCost() {
        assertThat(Warnings.ofCost(List.of(unpriced(1_000_000)), 1, "")).isEmpty();
        assertThat(Warnings.ofCost(List.of(unpriced(1_000_001)), 1, ""))
                .contains("It has no budget, and will take about 1,000,001 unpriced tokens of local.");
        assertThat(Warnings.ofCost(List.of(priced("920"), unpriced(50)), 1, ""))
                .contains("It has no budget, and will cost about $920.00 and take about 50 unpriced tokens of local.");
    }

    @Test
    void aModelWithoutAPastRunIsTakenToReasonAsFarAsItsLimitLetsIt() {
        assertThat(Warnings.ofCost(atTenDollarsAMillion(5_000, null), 1, ""))
                .contains(
                        "It has no budget, and will cost about $5.00. With a model that reasons, it could cost up to $100.00.");
        assertThat(Warnings.ofCost(atTenDollarsAMillion(5_000, 200), 1, "")).isEmpty();
        assertThat(Warnings.ofCost(atTenDollarsAMillion(250, null), 1, "")).isEmpty();
        assertThat(Estimator.cautiousReplyTokens(30.0, null)).isEqualTo(30);
    }

    private static List<Estimate.Line> atTenDollarsAMillion(long calls, Integer maxTokens) {
        long cautious = Math.round(calls * Estimator.cautiousReplyTokens(null, maxTokens));
        long output = calls * Estimator.ASSUMED_REPLY_TOKENS;
        return List.of(new Estimate.Line(
                "gpt",
                "subject",
                calls,
                0,
                output,
                BigDecimal.valueOf(output, 5),
                null,
                cautious,
                BigDecimal.valueOf(cautious, 5)));
    }

    private static Estimate.Line priced(String usd) {
        return new Estimate.Line("gpt", "subject", 1, 9_000_000, 0, new BigDecimal(usd), null, 0, new BigDecimal(usd));
    }

    private static Estimate.Line unpriced(long tokens) {
        return new Estimate.Line("local", "judge", 1, tokens - 1, 1, null, null, 1, null);
    }
}
