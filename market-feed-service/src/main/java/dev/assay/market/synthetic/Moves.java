package dev.assay.market.synthetic;

import java.time.Duration;
import java.time.Instant;
import java.util.Random;
import java.util.function.BiConsumer;

/** Log returns along a timeline: the gap before each step opens, and the move within it. */
final class Moves {
    private static final double DAYS_A_YEAR = 250;

    /** The share of a day's variance that falls before the open. */
    private static final double OVERNIGHT = 0.2;

    /** Part of a jump comes over the next days, so that reading the news is worth something. */
    private static final double DELAYED = 0.3;

    private static final int DELAYED_DAYS = 3;

    final double[] gap;
    final double[] within;
    private final Timeline timeline;
    private final Random random;

    Moves(Timeline timeline, Random random) {
        this.timeline = timeline;
        this.random = random;
        gap = new double[timeline.steps().size()];
        within = new double[gap.length];
    }

    /** Gives a day a random walk. Growth and volatility are yearly. */
    void wander(int day, double growth, double volatility) {
        int steps = timeline.end(day) - timeline.first(day);
        double variance = volatility * volatility / DAYS_A_YEAR;
        gap[timeline.first(day)] += StrictMath.sqrt(OVERNIGHT * variance) * random.nextGaussian();
        for (int step = timeline.first(day); step < timeline.end(day); step++) {
            within[step] += growth / DAYS_A_YEAR / steps
                    + StrictMath.sqrt((1 - OVERNIGHT) * variance / steps) * random.nextGaussian();
        }
    }

    /** Adds a jump on about one day in so many, of half to one and a half times this size. Tells when and which way. */
    void jumps(int oneDayIn, double usualSize, BiConsumer<Instant, Boolean> reporter) {
        for (int day = 0; day < timeline.days(); day++) {
            if (random.nextInt(oneDayIn) > 0) {
                continue;
            }
            double size = usualSize * (0.5 + random.nextDouble()) * (random.nextBoolean() ? 1 : -1);
            boolean beforeOpen = random.nextBoolean();
            int step = timeline.first(day) + (beforeOpen ? 0 : random.nextInt(timeline.end(day) - timeline.first(day)));
            (beforeOpen ? gap : within)[step] += (1 - DELAYED) * size;
            int end = timeline.end(Math.min(day + DELAYED_DAYS, timeline.days() - 1));
            for (int later = step + 1; later < end; later++) {
                within[later] += DELAYED * size / (end - step - 1);
            }
            long minutes = beforeOpen ? -30 - random.nextInt(90) : 1 + random.nextInt(25);
            reporter.accept(timeline.steps().get(step).start().plus(Duration.ofMinutes(minutes)), size > 0);
        }
    }

    void add(double weight, Moves other) {
        for (int step = 0; step < gap.length; step++) {
            gap[step] += weight * other.gap[step];
            within[step] += weight * other.within[step];
        }
    }
}
