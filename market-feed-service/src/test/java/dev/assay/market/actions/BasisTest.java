package dev.assay.market.actions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.assay.calendars.Interval;
import dev.assay.calendars.Market;
import dev.assay.contracts.market.Action;
import dev.assay.contracts.market.Adjustment;
import dev.assay.contracts.source.Bar;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BasisTest {
    private static final LocalDate SPLIT_DAY = LocalDate.of(2024, 6, 10);
    private static final Action SPLIT = action(SPLIT_DAY, Action.Type.SPLIT, 4);
    private static final List<Action> LISTED = List.of(
            action(SPLIT_DAY.minusDays(5), Action.Type.DIVIDEND, 8), SPLIT, action(SPLIT_DAY, Action.Type.DIVIDEND, 3));

    @ParameterizedTest
    @CsvSource({
        "NONE,ALL,''",
        ",NONE,8 4 3",
        ",SPLITS,8 3",
        "SPLITS,SPLITS,8 3",
        "NONE,SPLITS,2 3",
        "SPLITS,NONE,32 4 3"
    })
    void onlyWhatThePricesLackAppliesAndOnTheirBasis(Adjustment dividends, Adjustment prices, String values) {
        assertThat(Basis.lacking(LISTED, dividends, prices).stream()
                        .map(action -> action.value().toPlainString())
                        .collect(Collectors.joining(" ")))
                .isEqualTo(values);
    }

    @ParameterizedTest
    @CsvSource({"NONE,26,", "SPLITS,90,", "NONE,90,--adjusted splits or all", "ALL,26,with --adjusted none"})
    void aDeclarationMustAgreeWithThePricesAroundASplit(Adjustment declared, int after, String advice) {
        List<Bar> around =
                List.of(bar(SPLIT_DAY.minusDays(4), 7), bar(SPLIT_DAY.minusDays(3), 100), bar(SPLIT_DAY, after));
        if (advice == null) {
            assertThatNoException().isThrownBy(() -> Basis.requireAgreement(SPLIT, around, declared, "p"));
        } else {
            assertThatThrownBy(() -> Basis.requireAgreement(SPLIT, around, declared, "p"))
                    .hasMessageEndingWith(advice);
        }
    }

    @ParameterizedTest
    @CsvSource({"26,4,true,NONE", "26,4,false,NONE", "99,4,false,ALL", "99,4,true,", "90,1.1,false,"})
    void pricesWithoutADeclarationShowTheirBasisOrAreRefused(
            int after, BigDecimal ratio, boolean pays, Adjustment expected) {
        Action split = Action.announcedOn(null, "ACME", SPLIT_DAY, Action.Type.SPLIT, ratio);
        List<Action> within = pays ? List.of(LISTED.get(0), split) : List.of(split);
        List<Bar> around = List.of(bar(SPLIT_DAY.minusDays(3), 100), bar(SPLIT_DAY, after));
        if (expected == null) {
            assertThatThrownBy(() -> Basis.inferred(within, action -> around, "p"))
                    .hasMessageContaining("--adjusted none");
        } else {
            assertThat(Basis.inferred(within, action -> around, "p")).isEqualTo(expected);
        }
    }

    private static Action action(LocalDate day, Action.Type type, int value) {
        return Action.announcedOn(null, "ACME", day, type, BigDecimal.valueOf(value));
    }

    private static Bar bar(LocalDate day, int close) {
        return Bar.of(
                "ACME", Interval.DAILY, Market.US.session(day), null, null, null, BigDecimal.valueOf(close), null);
    }
}
