package dev.assay.suites.bizfin.fresh;

import dev.assay.suites.bizfin.wording.Words;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Closing prices on consecutive weekdays. */
record Closes(List<LocalDate> days, List<BigDecimal> prices) {

    /** No day's return is further than twice the volatility from 0. */
    static double[] returns(Dice dice, int days, double volatility) {
        return DoubleStream.generate(() ->
                        volatility * Math.max(-2, Math.min(2, dice.random().nextGaussian())))
                .limit(days)
                .toArray();
    }

    static Closes of(LocalDate from, double start, double[] returns) {
        List<BigDecimal> prices = new ArrayList<>();
        double price = start;
        for (double change : returns) {
            price *= 1 + change;
            prices.add(Dice.cents(price));
        }
        return new Closes(
                Stream.iterate(from, day -> day.plusDays(1))
                        .filter(day -> day.getDayOfWeek().compareTo(DayOfWeek.FRIDAY) <= 0)
                        .limit(returns.length)
                        .toList(),
                prices);
    }

    /** As a fraction of the earlier close. */
    BigDecimal change(int from, int to) {
        return prices.get(to).divide(prices.get(from), MathContext.DECIMAL128).subtract(BigDecimal.ONE);
    }

    /** A column for each series. They must share their days. */
    static String table(Words words, List<String> names, List<Closes> series) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(Stream.concat(Stream.of(words.say("date")), names.stream()).toList());
        for (int at = 0; at < series.get(0).days.size(); at++) {
            int day = at;
            rows.add(Stream.concat(
                            Stream.of(series.get(0).days.get(day).toString()),
                            series.stream().map(closes -> Words.figure(closes.prices.get(day))))
                    .toList());
        }
        return Words.table(rows);
    }
}
