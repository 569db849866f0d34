package dev.assay.suites.market;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A symbol's last bars, oldest first. There is at least one. */
public record Chart(String symbol, List<Row> rows) {
    private static final BigDecimal HUNDRED = BigDecimal.valueOf(100);

    public record Row(String time, Candle candle) {}

    public BigDecimal last() {
        return rows.get(rows.size() - 1).candle().close();
    }

    public List<Row> latest(int count) {
        return rows.subList(Math.max(0, rows.size() - count), rows.size());
    }

    /** A price on the scale of the masked chart. */
    public static BigDecimal masked(BigDecimal price, BigDecimal last) {
        return price.multiply(HUNDRED).divide(last, Candle.DIGITS);
    }

    /** Under another name and without dates. The last close and the largest volume become 100. */
    public Chart masked(String alias) {
        BigDecimal prices = HUNDRED.divide(last(), MathContext.DECIMAL64);
        BigDecimal volumes = rows.stream()
                .flatMap(row -> Stream.ofNullable(row.candle().volume()))
                .filter(volume -> volume.signum() > 0)
                .max(Comparator.naturalOrder())
                .map(largest -> HUNDRED.divide(largest, MathContext.DECIMAL64))
                .orElse(BigDecimal.ONE);
        return new Chart(
                alias,
                IntStream.range(0, rows.size())
                        .mapToObj(at -> new Row(
                                barsAgo(rows.size() - 1 - at),
                                rows.get(at).candle().scaled(prices, volumes)))
                        .toList());
    }

    public static String barsAgo(int bars) {
        return bars == 0 ? "t" : "t-" + bars;
    }

    public Indicators indicators() {
        return new Indicators(
                rows.stream().map(row -> row.candle().close().doubleValue()).toList());
    }
}
