package dev.assay.suites.convfinre;

import dev.assay.contracts.source.InvestorChoices;
import dev.assay.suites.MemorySources;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Synthetic prices for tests. */
public final class Markets {
    public static final LocalDate START = LocalDate.of(2020, 1, 1);

    private Markets() {}

    public static List<LocalDate> weekdays(int count) {
        return Stream.iterate(START, day -> day.plusDays(1))
                .filter(day -> day.getDayOfWeek().compareTo(DayOfWeek.FRIDAY) <= 0)
                .limit(count)
                .toList();
    }

    /** SAA, SAB and so on. */
    public static String ticker(int stock) {
        return "S" + (char) ('A' + stock / 26) + (char) ('A' + stock % 26);
    }

    /** Stocks that move independently, with no sectors or index. */
    public static MemorySources walks(int stocks, int days, long seed) {
        MemorySources sources = new MemorySources();
        Random random = new Random(seed);
        for (int stock = 0; stock < stocks; stock++) {
            double volatility = 0.008 + 0.02 * random.nextDouble();
            walk(sources, ticker(stock), days, day -> volatility * random.nextGaussian());
        }
        return sources;
    }

    /** The index IDX, and stocks that follow it closely with the given betas. */
    public static MemorySources following(List<Double> betas, int days) {
        MemorySources sources = new MemorySources();
        Random random = new Random(1);
        double[] market = IntStream.range(0, days)
                .mapToDouble(day -> 0.01 * random.nextGaussian())
                .toArray();
        walk(sources, "IDX", days, day -> market[day]);
        for (int stock = 0; stock < betas.size(); stock++) {
            double beta = betas.get(stock);
            walk(sources, ticker(stock), days, day -> beta * market[day] + 0.0003 * random.nextGaussian());
        }
        return sources;
    }

    /** Choices on the weekdays from the given one on. */
    public static InvestorChoices investor(
            String name, int firstDay, Map<String, String> questionnaire, String... tickers) {
        List<LocalDate> days = weekdays(firstDay + tickers.length);
        return new InvestorChoices(
                name,
                IntStream.range(0, tickers.length)
                        .mapToObj(i -> new InvestorChoices.Choice(days.get(firstDay + i), tickers[i]))
                        .toList(),
                questionnaire);
    }

    private static void walk(MemorySources sources, String symbol, int count, IntFunction<Double> returns) {
        List<LocalDate> days = weekdays(count);
        double close = 100;
        for (int day = 0; day < count; day++) {
            close *= 1 + returns.apply(day);
            sources.closes(symbol).put(days.get(day), close);
        }
    }
}
