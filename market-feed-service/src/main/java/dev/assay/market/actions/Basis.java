package dev.assay.market.actions;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.market.Action;
import dev.assay.contracts.market.Adjustment;
import dev.assay.contracts.source.Bar;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Decides which actions some prices still lack, and states them per share of those prices. */
final class Basis {
    /** A smaller split can't be told from a day's ordinary move. */
    private static final double SMALLEST_VISIBLE = Math.log(1.5);

    private Basis() {}

    /**
     * What prices allow for whose user did not say, where they show it or it makes no difference.
     *
     * @param within the actions that fall among the prices
     * @param around gives a symbol's bars near an ex-date
     */
    static Adjustment inferred(List<Action> within, Function<Action, List<Bar>> around, String prices) {
        Map<Boolean, List<Action>> splits = new HashMap<>();
        within.stream()
                .filter(Basis::isVisible)
                .forEach(split -> Step.over(split, around.apply(split))
                        .ifPresent(step -> splits.computeIfAbsent(step.shows(split), unused -> new ArrayList<>())
                                .add(split)));
        // Nobody adjusts for dividends and not for splits.
        if (splits.keySet().equals(Set.of(true))) {
            return Adjustment.NONE;
        }
        Optional<Action> open = splits.containsKey(true)
                ? splits.getOrDefault(true, List.of()).stream().findFirst()
                : within.stream()
                        .filter(action -> action.type() == Action.Type.DIVIDEND || splits.isEmpty())
                        .findFirst();
        if (open.isPresent()) {
            throw new BadInput(
                    ("prices '%s' don't show whether they allow for actions such as the %s of %s on %s; import them with"
                                    + " --adjusted none (as traded), splits (as Yahoo's Close) or all (for dividends too)")
                            .formatted(
                                    prices,
                                    open.get().type().word(),
                                    open.get().symbol(),
                                    open.get().exDate()));
        }
        return Adjustment.ALL;
    }

    /** @param dividends what the listed dividends allow for; if absent, the same as the prices */
    static List<Action> lacking(List<Action> listed, @Nullable Adjustment dividends, Adjustment prices) {
        if (prices == Adjustment.ALL) {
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
        Step step = Step.over(split, around).orElse(null);
        if (step != null && step.shows(split) != (declared == Adjustment.NONE)) {
            throw new BadInput(
                    "prices '%s' were imported with --adjusted %s, but %s goes from %s to %s over its %s-for-1 split on %s; import them with --adjusted %s"
                            .formatted(
                                    prices,
                                    declared.word(),
                                    split.symbol(),
                                    step.before().toPlainString(),
                                    step.after().toPlainString(),
                                    split.value().toPlainString(),
                                    split.exDate(),
                                    step.shows(split) ? "none" : "splits or all"));
        }
    }

    /** The closes on either side of an ex-date. */
    private record Step(BigDecimal before, BigDecimal after) {
        static Optional<Step> over(Action split, List<Bar> around) {
            Optional<Bar> after = around.stream()
                    .filter(bar -> !bar.date().isBefore(split.exDate()))
                    .min(Comparator.comparing(Bar::start));
            return around.stream()
                    .filter(bar -> bar.date().isBefore(split.exDate()))
                    .max(Comparator.comparing(Bar::start))
                    .flatMap(before -> after.map(next -> new Step(before.close(), next.close())));
        }

        /** Whether the move is nearer to the split than to none. */
        boolean shows(Action split) {
            double move = Math.log(after.doubleValue() / before.doubleValue());
            return Math.abs(move + Math.log(split.value().doubleValue())) < Math.abs(move);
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
