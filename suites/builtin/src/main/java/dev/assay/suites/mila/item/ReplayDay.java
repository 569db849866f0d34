package dev.assay.suites.mila.item;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What it takes to replay one day's predictions on an investor's portfolio.
 *
 * @param opening on the investor's first day alone
 * @param buyAmount the median of the investor's purchases up to the cutoff; 0 before any trade
 * @param prices for each candidate that has one: its price on the day, and on the investor's last day
 */
public record ReplayDay(
        @Nullable Opening opening, double buyAmount, double sellAmount, Map<String, List<Double>> prices) {

    /**
     * The portfolio at the first cutoff.
     *
     * @param days that are predicted
     * @param untouched its value on the last day, had there been no trades
     * @param real its value then, after the investor's own trades
     */
    public record Opening(int days, Map<String, Double> quantities, double value, double untouched, double real) {}
}
