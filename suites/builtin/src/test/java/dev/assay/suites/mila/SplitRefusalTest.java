package dev.assay.suites.mila;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.market.Adjustment;
import dev.assay.suites.Builds;
import dev.assay.suites.MemorySources;
import java.io.IOException;
import java.time.LocalDate;
import org.junit.jupiter.api.Test;

class SplitRefusalTest {
    @Test
    void aSplitWhileTheInvestorsTradeIsRefused() {
        assertThatThrownBy(() -> Builds.plan("mila", Posing.IMPORTED, split("S10", "2025-09-15")))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll("S10", "2025-09-15", "looks like a split", "quantities");
    }

    @Test
    void aSplitThatNoItemCanSeeIsNot() {
        assertThat(Builds.plan("mila", Posing.IMPORTED, split("S10", "2025-11-03"))
                        .parts())
                .hasSize(1);
        assertThat(Builds.plan("mila", Posing.IMPORTED, split("S11", "2025-09-15"))
                        .parts())
                .hasSize(1);
    }

    @Test
    void theRealSampleIsPlannedUnlessItsPricesAreSaidToBeAsTraded() throws IOException {
        MemorySources real = Samples.reference();

        assertThat(Builds.plan("mila", Posing.IMPORTED, real).parts()).isNotEmpty();
        assertThatThrownBy(() -> Builds.plan("mila", Posing.IMPORTED, real.declared(Adjustment.NONE)))
                .hasMessageContaining("looks like a split");
    }

    private static MemorySources split(String symbol, String day) {
        MemorySources sources = Samples.market(1).declared(null);
        Samples.add(sources, "a", "2025-09-01 buy S10 5 20\n2025-09-30 sell S10 5 20");
        sources.closes(symbol).tailMap(LocalDate.parse(day), true).replaceAll((date, close) -> close / 4);
        return sources;
    }
}
