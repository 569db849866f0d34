package dev.assay.suites.mila.scoring;

import dev.assay.suites.mila.item.Side;
import dev.assay.suites.mila.item.Transition;
import dev.assay.suites.stage.Confusion;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The classes of the three stages that have any. */
final class Labels {
    static final String TRADE = "trade";
    static final String NO_TRADE = "no_trade";

    static final Confusion OCCURRENCE = new Confusion("occurrence", List.of(TRADE, NO_TRADE));
    static final Confusion SIDE = new Confusion(
            "side", Stream.of(Side.BUY, Side.SELL, Side.BOTH).map(Side::word).toList());
    static final Confusion TRANSITION = new Confusion(
            "transition",
            Arrays.stream(Transition.values()).map(Transition::word).toList());

    static final List<Confusion> ALL = List.of(OCCURRENCE, SIDE, TRANSITION);

    private Labels() {}
}
