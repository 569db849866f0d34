package dev.assay.suites.convfinre.market;

import java.util.Arrays;
import java.util.List;

/** One candidate's closes in a window, and its features. Returns are fractions. */
public record Stock(String ticker, List<Double> closes) {
    /** Of the returns from one close to the next. */
    public double mean() {
        return Moments.mean(returns());
    }

    /** Of the returns from one close to the next. */
    public double variance() {
        return Moments.variance(returns());
    }

    /** The deepest fall from an earlier close. */
    public double drawdown() {
        double peak = 0;
        double deepest = 0;
        for (double close : closes) {
            peak = Math.max(peak, close);
            deepest = Math.max(deepest, (peak - close) / peak);
        }
        return deepest;
    }

    public double cumulativeReturn() {
        return lastClose() / closes.get(0) - 1;
    }

    public double lastClose() {
        return closes.get(closes.size() - 1);
    }

    private double[] returns() {
        double[] returns = new double[closes.size() - 1];
        Arrays.setAll(returns, day -> closes.get(day + 1) / closes.get(day) - 1);
        return returns;
    }
}
