package dev.assay.suites.convfinre.market;

import java.time.LocalDate;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** The last closes before a decision, oldest first and on the same days for every stock. Stocks are A to Z. */
public record Window(LocalDate first, LocalDate last, List<Stock> stocks) {
    public static final int CLOSES = 7;

    public List<String> tickers() {
        return stocks.stream().map(Stock::ticker).toList();
    }

    public Stock stock(String ticker) {
        return stocks.get(tickers().indexOf(ticker));
    }

    public double[] each(ToDoubleFunction<Stock> feature) {
        return stocks.stream().mapToDouble(feature).toArray();
    }

    /** The tickers by one value each. Ties keep their order. */
    public List<String> lowestFirst(double[] values) {
        return IntStream.range(0, values.length)
                .boxed()
                // Adding zero turns -0.0 into 0.0, which Double.compare would tell apart.
                .sorted(Comparator.comparingDouble(i -> values[i] + 0.0))
                .map(i -> stocks.get(i).ticker())
                .toList();
    }

    public List<String> highestFirst(double[] values) {
        return lowestFirst(Arrays.stream(values).map(value -> -value).toArray());
    }

    /** The momentum view. */
    public List<String> byMomentum() {
        return highestFirst(each(Stock::mean));
    }
}
