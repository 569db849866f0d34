package dev.assay.contracts.market;

import dev.assay.calendars.Interval;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.source.Bar;
import dev.assay.contracts.source.Instrument;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Refuses prices that import well, but whose bars are not one day or one hour after another. */
public final class Spacing {
    private static final int MANY_BARS = 8;
    private static final int WIDE_DAYS = 5;
    private static final double NEARLY_ALL = 0.8;

    private Spacing() {}

    /** Tells from the listing alone whose bars are worth reading for {@link #requireDense}. */
    public static boolean mayBeSparse(Instrument listed) {
        return listed.bars() >= MANY_BARS
                && ChronoUnit.DAYS.between(listed.first(), listed.last())
                        >= NEARLY_ALL * WIDE_DAYS * (listed.bars() - 1);
    }

    /** Of one symbol's bars, in order. */
    public static void requireDense(List<Bar> bars) {
        long wide = IntStream.range(1, bars.size())
                .filter(at -> ChronoUnit.DAYS.between(
                                bars.get(at - 1).date(), bars.get(at).date())
                        >= WIDE_DAYS)
                .count();
        if (bars.size() >= MANY_BARS && wide >= NEARLY_ALL * (bars.size() - 1)) {
            throw new BadInput(
                    "the prices of " + bars.get(0).symbol() + " look weekly or monthly: " + wide + " of its "
                            + bars.size() + " bars come " + WIDE_DAYS
                            + " or more days after the one before. Import daily or hourly prices, or leave it out with symbols");
        }
    }

    public static void requireOneGrid(List<Bar> bars, Interval interval) {
        if (interval != Interval.HOURLY) {
            return;
        }
        List<Bar> sorted =
                bars.stream().sorted(Comparator.comparing(Bar::start)).toList();
        for (int at = 1; at < sorted.size(); at++) {
            Bar one = sorted.get(at - 1);
            Bar next = sorted.get(at);
            if (next.start().isBefore(one.end()) && !next.end().equals(one.end())) {
                throw new BadInput("the hourly bars of " + one.symbol() + " and " + next.symbol() + " overlap on "
                        + one.date() + ": one ends at " + one.end() + " and the other at " + next.end()
                        + ". Use prices that all cut the day into the same hours");
            }
        }
    }
}
