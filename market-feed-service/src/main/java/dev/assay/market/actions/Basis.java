package dev.assay.market.actions;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.market.Action;
import dev.assay.contracts.market.Adjustment;
import dev.assay.contracts.source.Bar;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Decides which actions some prices still lack, and states them per share of those prices. */
final class Basis {
    /** A smaller split can't be told from a day's ordinary move. */
    private static final double SMALLEST_VISIBLE = Math.log(1.5);

    private Basis() {}

    /** @param dividends what the listed dividends allow for; if absent, the same as the prices */
    static List<Action> lacking(List<Action> listed, @Nullable Adjustment dividends, @Nullable Adjustment prices) {
        if (prices == null || prices == Adjustment.ALL) {
            return List.of();
        }
        Map<String, List<Action>> splits = listed.stream()
                .filter(action -> action.type() == Action.Type.SPLIT)
                .collect(Collectors.groupingBy(Action::symbol));
        List<Action> lacking = new ArrayList<>();
        for (Action action : listed) {
            if (action.type() == Action.Type.DIVIDEND) {
                lacking.add(
                        dividends == null || dividends == prices
                                ? action
                                : restated(action, splits.getOrDefault(action.symbol(), List.of()), prices));
            } else if (prices == Adjustment.NONE) {
                lacking.add(action);
            }
        }
        return lacking;
    }

    static boolean isVisible(Action action) {
        return action.type() == Action.Type.SPLIT
                && Math.abs(Math.log(action.value().doubleValue())) >= SMALLEST_VISIBLE;
    }

    /** A wrong declaration would apply a split twice or never. {@code around} are the symbol's bars near the ex-date. */
    static void requireAgreement(Action split, List<Bar> around, Adjustment declared, String prices) {
        Optional<Bar> before = around.stream()
                .filter(bar -> bar.date().isBefore(split.exDate()))
                .max(Comparator.comparing(Bar::start));
        Optional<Bar> after = around.stream()
                .filter(bar -> !bar.date().isBefore(split.exDate()))
                .min(Comparator.comparing(Bar::start));
        if (before.isEmpty() || after.isEmpty()) {
            return;
        }
        double move = Math.log(
                after.get().close().doubleValue() / before.get().close().doubleValue());
        boolean breaks = Math.abs(move + Math.log(split.value().doubleValue())) < Math.abs(move);
        if (breaks != (declared == Adjustment.NONE)) {
            throw new BadInput(
                    "prices '%s' were imported with --adjusted %s, but %s goes from %s to %s over its %s-for-1 split on %s; import them with --adjusted %s"
                            .formatted(
                                    prices,
                                    declared.word(),
                                    split.symbol(),
                                    before.get().close().toPlainString(),
                                    after.get().close().toPlainString(),
                                    split.value().toPlainString(),
                                    split.exDate(),
                                    breaks ? "none" : "splits or all"));
        }
    }

    private static Action restated(Action dividend, List<Action> splits, Adjustment prices) {
        BigDecimal later = splits.stream()
                .filter(split -> split.exDate().isAfter(dividend.exDate()))
                .map(Action::value)
                .reduce(BigDecimal.ONE, BigDecimal::multiply);
        BigDecimal value = prices == Adjustment.NONE
                ? dividend.value().multiply(later, MathContext.DECIMAL64)
                : dividend.value().divide(later, MathContext.DECIMAL64);
        return new Action(dividend.symbol(), dividend.exDate(), dividend.type(), value, dividend.knownAt());
    }
}
