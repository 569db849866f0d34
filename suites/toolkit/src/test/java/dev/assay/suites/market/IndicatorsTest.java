package dev.assay.suites.market;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;

class IndicatorsTest {
    private static final Indicators FIVE = new Indicators(List.of(100.0, 102.0, 99.0, 101.0, 104.0, 103.0));

    @Test
    void eachFollowsItsDefinition() {
        assertThat(FIVE.change(5).orElseThrow()).isCloseTo(0.03, within(1e-12));
        assertThat(FIVE.average(5).orElseThrow()).isCloseTo(101.8, within(1e-12));
        assertThat(FIVE.volatility(5).orElseThrow()).isCloseTo(0.02478511, within(1e-8));
        assertThat(FIVE.relativeStrength(5).orElseThrow()).isCloseTo(100.0 * 7 / 11, within(1e-12));
    }

    @Test
    void noneIsMadeUpFromTooFewCloses() {
        assertThat(List.of(FIVE.change(6), FIVE.average(7), FIVE.volatility(6), FIVE.relativeStrength(6)))
                .containsOnly(OptionalDouble.empty());
    }
}
