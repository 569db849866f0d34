package dev.assay.scoring.metrics;

import dev.assay.calendars.Interval;
import dev.assay.calendars.Market;
import dev.assay.calendars.Slot;
import dev.assay.contracts.Ids;
import dev.assay.contracts.market.Adjustment;
import dev.assay.contracts.market.PriceTerms;
import dev.assay.contracts.source.Bar;
import dev.assay.contracts.source.BarQuery;
import dev.assay.contracts.source.Instrument;
import dev.assay.contracts.source.SourceReader;
import dev.assay.contracts.source.SourceRef;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.math.BigDecimal;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** A small stand-in for the synthetic markets. As there, a seed's market is calm or stormy for months, and betas are fixed. */
final class SeededMarkets {
    private static final String INDEX = "ZINDX";
    private static final int STOCKS = 30;
    private static final List<Slot> DAYS = LocalDate.of(2025, 6, 2)
            .datesUntil(LocalDate.of(2025, 11, 1))
            .filter(day -> day.getDayOfWeek().compareTo(DayOfWeek.FRIDAY) <= 0)
            .map(Market.US::session)
            .toList();
    private static final List<String> SYMBOLS = IntStream.rangeClosed(0, STOCKS)
            .mapToObj(stock -> stock == STOCKS ? INDEX : "S" + (char) ('A' + stock / 26) + (char) ('A' + stock % 26))
            .toList();

    private SeededMarkets() {}

    static SourceReader reader() {
        return (SourceReader) Proxy.newProxyInstance(
                SourceReader.class.getClassLoader(),
                new Class<?>[] {SourceReader.class},
                (proxy, method, arguments) -> switch (method.getName()) {
                    case "instruments" ->
                        SYMBOLS.stream().map(SeededMarkets::instrument).toList();
                    case "terms" -> new PriceTerms(Interval.DAILY, Adjustment.ALL);
                    case "news", "actions" -> List.of();
                    case "bars" -> bars((SourceRef) arguments[0], (BarQuery) arguments[1]);
                    default -> InvocationHandler.invokeDefault(proxy, method, arguments);
                });
    }

    private static Instrument instrument(String symbol) {
        return new Instrument(
                symbol,
                null,
                symbol.equals(INDEX),
                DAYS.get(0).date(),
                DAYS.get(DAYS.size() - 1).date(),
                DAYS.size());
    }

    private static List<Bar> bars(SourceRef prices, BarQuery query) {
        List<Bar> bars = new ArrayList<>();
        for (String symbol : query.symbols().stream().sorted().toList()) {
            Random market = new Random(Ids.seed(prices.name()));
            Random own = new Random(Ids.seed(prices.name(), symbol));
            double volatility = 0.004 + 0.012 * market.nextDouble();
            double beta = symbol.equals(INDEX) ? 1 : 0.3 + 1.5 * SYMBOLS.indexOf(symbol) / STOCKS;
            double price = 100;
            for (Slot day : DAYS) {
                price *= Math.exp(beta * volatility * market.nextGaussian()
                        + (symbol.equals(INDEX) ? 0 : 0.01 * own.nextGaussian()));
                if ((query.from() == null || !day.date().isBefore(query.from()))
                        && (query.to() == null || !day.date().isAfter(query.to()))) {
                    bars.add(Bar.of(
                            symbol,
                            Interval.DAILY,
                            day,
                            null,
                            null,
                            null,
                            BigDecimal.valueOf(Math.round(100 * price), 2),
                            null));
                }
            }
        }
        return bars;
    }
}
