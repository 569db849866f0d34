package dev.assay.suites.market;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.assay.calendars.Interval;
import dev.assay.calendars.Market;
import dev.assay.contracts.market.Action;
import dev.assay.contracts.market.Adjustment;
import dev.assay.contracts.source.Bar;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SplitsTest {
    private static final LocalDate DAY = LocalDate.of(2024, 6, 11);

    @ParameterizedTest
    @CsvSource({
        "31,,,true",
        "1190,,,true",
        "80.5,,,true",
        "90,,,false",
        "31,NONE,,true",
        "31,SPLITS,,false",
        "31,,BOLT,true",
        "31,,ACME,false",
        "31,NONE,BOLT,false"
    })
    void aMoveLikeASplitNeedsADeclarationOrAnAction(
            BigDecimal close, Adjustment declared, String splitting, boolean refused) {
        List<Bar> bars = List.of(
                bar("ACME", DAY.minusDays(1), BigDecimal.valueOf(120)),
                bar("ACME", DAY, close),
                bar("BOLT", DAY.plusDays(1), BigDecimal.ONE));
        List<Action> actions = splitting == null
                ? null
                : List.of(Action.announcedOn(null, splitting, DAY, Action.Type.SPLIT, BigDecimal.valueOf(4)));

        Throwable refusal = catchThrowable(() -> Splits.requireAccountedFor(bars, declared, actions));

        if (refused) {
            assertThat(refusal).hasMessageContainingAll("ACME goes from 120 to " + close + " on " + DAY, "--adjusted");
        } else {
            assertThat(refusal).isNull();
        }
    }

    private static Bar bar(String symbol, LocalDate day, BigDecimal close) {
        return Bar.of(symbol, Interval.DAILY, Market.US.session(day), null, null, null, close, null);
    }
}
