package dev.assay.suites.convfinre.market;

import java.time.LocalDate;
import java.time.YearMonth;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Each stock's cov(stock, market) / var(market). A stock with too few returns has none.
 *
 * @param monthly false when history is too short for monthly returns, so that daily ones were used
 * @param returns the most that any stock's beta can rest on
 */
record Betas(Map<String, Double> byTicker, boolean monthly, int returns) {
    static final int YEARS = 5;
    private static final int FEWEST_MONTHS = 24;
    private static final int FEWEST_DAYS = Window.CLOSES - 1;

    /**
     * Uses the given days alone.
     *
     * @param benchmark the market; without one it is the stocks' equal-weight mean
     * @param wanted how many stocks must have a monthly beta for monthly returns to be used
     */
    static Betas of(Closes closes, List<String> stocks, @Nullable String benchmark, List<LocalDate> days, int wanted) {
        SortedMap<YearMonth, LocalDate> monthEnds = new TreeMap<>();
        days.forEach(day -> monthEnds.put(YearMonth.from(day), day));
        Map<String, Double> monthly = over(List.copyOf(monthEnds.values()), FEWEST_MONTHS, closes, stocks, benchmark);
        return monthly.size() >= wanted
                ? new Betas(monthly, true, monthEnds.size() - 1)
                : new Betas(over(days, FEWEST_DAYS, closes, stocks, benchmark), false, days.size() - 1);
    }

    private static Map<String, Double> over(
            List<LocalDate> days, int fewest, Closes closes, List<String> stocks, @Nullable String benchmark) {
        List<double[]> returns =
                stocks.stream().map(stock -> returns(closes.of(stock), days)).toList();
        double[] market = benchmark == null ? equalWeight(returns) : returns(closes.of(benchmark), days);
        Map<String, Double> betas = new TreeMap<>();
        for (int i = 0; i < stocks.size(); i++) {
            double[] own = returns.get(i);
            int[] shared = IntStream.range(0, market.length)
                    .filter(period -> !Double.isNaN(own[period] + market[period]))
                    .toArray();
            double[] xs =
                    Arrays.stream(shared).mapToDouble(period -> own[period]).toArray();
            double[] ys =
                    Arrays.stream(shared).mapToDouble(period -> market[period]).toArray();
            if (shared.length >= fewest && Moments.variance(ys) > 0) {
                betas.put(stocks.get(i), Moments.covariance(xs, ys) / Moments.variance(ys));
            }
        }
        return betas;
    }

    /** NaN where either end of a period has no close. */
    private static double[] returns(Map<LocalDate, Double> closes, List<LocalDate> days) {
        return IntStream.range(1, days.size())
                .mapToDouble(i ->
                        closes.getOrDefault(days.get(i), Double.NaN) / closes.getOrDefault(days.get(i - 1), Double.NaN)
                                - 1)
                .toArray();
    }

    private static double[] equalWeight(List<double[]> returns) {
        return IntStream.range(0, returns.get(0).length)
                .mapToDouble(period -> Moments.mean(returns.stream()
                        .mapToDouble(stock -> stock[period])
                        .filter(Double::isFinite)
                        .toArray()))
                .toArray();
    }
}
