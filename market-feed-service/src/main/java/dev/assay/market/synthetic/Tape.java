package dev.assay.market.synthetic;

import dev.assay.calendars.Interval;
import dev.assay.calendars.Market;
import dev.assay.calendars.Slot;
import dev.assay.contracts.market.Action;
import dev.assay.contracts.source.Bar;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** One symbol's returns as traded prices: in cents, unadjusted for its splits and dividends, and within any daily limit. */
final class Tape {
    private static final int DAYS_A_QUARTER = 62;
    private static final int DAYS_OF_NOTICE = 10;

    /** A stock splits in two once it has risen by this factor. */
    private static final double SPLIT_LEVEL = 2.2;

    private static final int LIMIT_PERCENT = 10;
    private static final double USUAL_MOVE = 0.006;

    private final String symbol;
    private final Timeline timeline;
    private final List<Action> actions = new ArrayList<>();
    private final long[] open;
    private final long[] high;
    private final long[] low;
    private final long[] close;
    private final long[] volume;

    /** In cents, where the price would be without a limit. */
    private double worth;

    /** The last close, less what has gone ex since. Limits are measured from it. */
    private long reference;

    /** The start is in cents, and the dividend yield is yearly. */
    Tape(String symbol, Timeline timeline, Moves moves, long start, double dividendYield, Random random) {
        this.symbol = symbol;
        this.timeline = timeline;
        int steps = timeline.steps().size();
        open = new long[steps];
        high = new long[steps];
        low = new long[steps];
        close = new long[steps];
        volume = new long[steps];
        worth = (double) start;
        reference = start;
        int meetingDay = random.nextInt(DAYS_A_QUARTER);
        double usualLots = 2_000 * (1 + 9 * random.nextDouble());
        for (int day = 0; day < timeline.days(); day++) {
            goEx(timeline.date(day));
            for (int step = timeline.first(day); step < timeline.end(day); step++) {
                trade(step, moves, usualLots, random);
            }
            reference = close[timeline.end(day) - 1];
            if (day % DAYS_A_QUARTER == meetingDay && day + DAYS_OF_NOTICE < timeline.days()) {
                announce(day, start, dividendYield);
            }
        }
    }

    List<Action> actions() {
        return actions;
    }

    /** The bar that the steps from {@code first} to before {@code end} make together. */
    Bar bar(Interval interval, int first, int end) {
        Slot opening = timeline.steps().get(first);
        return Bar.of(
                symbol,
                interval,
                new Slot(
                        opening.date(),
                        opening.start(),
                        timeline.steps().get(end - 1).end()),
                money(open[first]),
                money(Arrays.stream(high, first, end).max().orElseThrow()),
                money(Arrays.stream(low, first, end).min().orElseThrow()),
                money(close[end - 1]),
                BigDecimal.valueOf(Arrays.stream(volume, first, end).sum()));
    }

    private void trade(int step, Moves moves, double usualLots, Random random) {
        double opening = worth * StrictMath.exp(moves.gap[step]);
        worth = opening * StrictMath.exp(moves.within[step]);
        open[step] = quote(opening);
        close[step] = quote(worth);
        high[step] = quote(StrictMath.max(opening, worth) * (1 + USUAL_MOVE / 2 * random.nextDouble()));
        low[step] = quote(StrictMath.min(opening, worth) * (1 - USUAL_MOVE / 2 * random.nextDouble()));
        double stir = StrictMath.abs(moves.gap[step] + moves.within[step]) / USUAL_MOVE;
        volume[step] = 100 * StrictMath.round(usualLots * (0.5 + random.nextDouble()) * StrictMath.sqrt(1 + stir));
    }

    private long quote(double cents) {
        long price = StrictMath.max(1, StrictMath.round(cents));
        return timeline.market() == Market.CN
                ? Math.max(limit(-LIMIT_PERCENT), Math.min(limit(LIMIT_PERCENT), price))
                : price;
    }

    /** Rounded half up, as the exchanges do. */
    private long limit(int percent) {
        return (reference * (100 + percent) + 50) / 100;
    }

    private void announce(int day, long start, double dividendYield) {
        Instant evening = timeline.market().session(timeline.date(day)).end().plus(Duration.ofHours(1));
        LocalDate exDate = timeline.date(day + DAYS_OF_NOTICE);
        long dividend = StrictMath.round(reference * dividendYield / 4);
        if (reference > SPLIT_LEVEL * start) {
            actions.add(new Action(symbol, exDate, Action.Type.SPLIT, BigDecimal.valueOf(2), evening));
        } else if (dividend > 0) {
            actions.add(new Action(symbol, exDate, Action.Type.DIVIDEND, money(dividend), evening));
        }
    }

    private void goEx(LocalDate date) {
        Action last = actions.isEmpty() ? null : actions.get(actions.size() - 1);
        if (last == null || !last.exDate().equals(date)) {
            return;
        }
        if (last.type() == Action.Type.SPLIT) {
            worth /= 2;
            reference = (reference + 1) / 2;
        } else {
            long cents = last.value().movePointRight(2).longValueExact();
            worth -= (double) cents;
            reference -= cents;
        }
    }

    private static BigDecimal money(long cents) {
        return BigDecimal.valueOf(cents, 2);
    }
}
