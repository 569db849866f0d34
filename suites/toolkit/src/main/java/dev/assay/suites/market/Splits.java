package dev.assay.suites.market;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.market.Action;
import dev.assay.contracts.market.Adjustment;
import dev.assay.contracts.source.Bar;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Refuses prices in which a split that nothing accounts for would pass for a return. */
public final class Splits {
    /** Between this factor and 3-for-2 lie the worst days of large companies. */
    private static final double LARGE = 1.8;

    private static final double THREE_FOR_TWO = 1.5;
    private static final double USUAL_MOVE = 0.02;

    /** Over a longer gap, any price can halve. */
    private static final int MOST_DAYS_APART = 10;

    private Splits() {}

    /**
     * Prices that were declared as adjusted are trusted, and so are the actions of unadjusted ones.
     *
     * @param bars by symbol, and then by time
     * @param actions those that will be applied, or null if none were named
     */
    public static void requireAccountedFor(
            List<Bar> bars, @Nullable Adjustment declared, @Nullable List<Action> actions) {
        requireAccountedFor(
                bars,
                declared,
                actions,
                "use prices that allow for it, or import these with --adjusted none and name actions that hold it");
    }

    /** The same, with a remedy that says what to do about a real split. */
    public static void requireAccountedFor(
            List<Bar> bars, @Nullable Adjustment declared, @Nullable List<Action> actions, String remedy) {
        if (declared != null && (declared != Adjustment.NONE || actions != null)) {
            return;
        }
        for (int at = 1; at < bars.size(); at++) {
            Bar before = bars.get(at - 1);
            Bar after = bars.get(at);
            if (looksLikeOne(before, after)
                    && (actions == null || actions.stream().noneMatch(action -> liesBetween(action, before, after)))) {
                throw new BadInput(("%s goes from %s to %s on %s, which looks like a split. If it is none, import the"
                                + " prices with --adjusted splits. If it is one, %s")
                        .formatted(
                                after.symbol(),
                                before.close().toPlainString(),
                                after.close().toPlainString(),
                                after.date(),
                                remedy));
            }
        }
    }

    private static boolean looksLikeOne(Bar before, Bar after) {
        double fall = before.close().doubleValue() / after.close().doubleValue();
        return before.symbol().equals(after.symbol())
                && after.date().isAfter(before.date())
                && !after.date().isAfter(before.date().plusDays(MOST_DAYS_APART))
                && (Math.max(fall, 1 / fall) >= LARGE || Math.abs(fall / THREE_FOR_TWO - 1) <= USUAL_MOVE);
    }

    private static boolean liesBetween(Action action, Bar before, Bar after) {
        return action.symbol().equals(after.symbol())
                && action.exDate().isAfter(before.date())
                && !action.exDate().isAfter(after.date());
    }
}
