package dev.assay.suites.market;

import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.hipparchus.stat.descriptive.moment.StandardDeviation;

/** What follows from closes, oldest first. Each is empty while there are too few. */
public record Indicators(List<Double> closes) {
    /** The most closes that any of them needs. */
    static final int CLOSES = 21;

    public OptionalDouble change(int bars) {
        return closes.size() > bars ? OptionalDouble.of(ago(0) / ago(bars) - 1) : OptionalDouble.empty();
    }

    /** Over 20 bars, or as many as there are. */
    public double momentum() {
        return change(Math.min(CLOSES, closes.size()) - 1).orElseThrow();
    }

    OptionalDouble average(int bars) {
        return closes.size() >= bars
                ? IntStream.range(0, bars).mapToDouble(this::ago).average()
                : OptionalDouble.empty();
    }

    /** The sample standard deviation of returns, for one bar. */
    OptionalDouble volatility(int bars) {
        return closes.size() > bars
                ? OptionalDouble.of(new StandardDeviation()
                        .evaluate(IntStream.range(0, bars)
                                .mapToDouble(at -> ago(at) / ago(at + 1) - 1)
                                .toArray()))
                : OptionalDouble.empty();
    }

    /** Cutler's form, from plain sums: Wilder's smoothing would depend on where the data begins. */
    OptionalDouble relativeStrength(int bars) {
        if (closes.size() <= bars) {
            return OptionalDouble.empty();
        }
        double gains = IntStream.range(0, bars)
                .mapToDouble(at -> Math.max(0, ago(at) - ago(at + 1)))
                .sum();
        double moves = IntStream.range(0, bars)
                .mapToDouble(at -> Math.abs(ago(at) - ago(at + 1)))
                .sum();
        return OptionalDouble.of(moves == 0 ? 50 : 100 * gains / moves);
    }

    private double ago(int bars) {
        return closes.get(closes.size() - 1 - bars);
    }
}
