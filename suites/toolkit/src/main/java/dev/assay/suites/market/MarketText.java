package dev.assay.suites.market;

import dev.assay.suites.wording.Figures;
import dev.assay.suites.wording.Phrasebook;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The parts of a prompt that both suites show. */
public final class MarketText {
    private static final MathContext FIVE_DIGITS = new MathContext(5);

    private final Setting setting;
    private final Phrasebook words;

    public MarketText(Setting setting) {
        this.setting = setting;
        this.words = Phrasebook.beside(MarketText.class, setting.language());
    }

    /** To the cent, or to five digits where that is finer. */
    public static String price(BigDecimal price) {
        BigDecimal fine = price.round(FIVE_DIGITS).stripTrailingZeros();
        return (fine.scale() > 2 ? fine : price.setScale(2, RoundingMode.HALF_UP)).toPlainString();
    }

    public static String change(double fraction) {
        String percent = Figures.percent(fraction, 2);
        return percent.startsWith("-") ? percent : "+" + percent;
    }

    public String market() {
        return words.text("market_" + setting.market().word());
    }

    public String interval() {
        return words.text(setting.interval().word());
    }

    /** The last bars as a table, with the columns that the data has. */
    public String table(Chart chart) {
        List<Chart.Row> rows = chart.latest(setting.lookback());
        Map<String, Function<Candle, @Nullable BigDecimal>> columns = columns(rows);
        return Stream.concat(
                        Stream.of(Stream.concat(Stream.of("time"), columns.keySet().stream())
                                .map(words::text)
                                .collect(Collectors.joining(","))),
                        rows.stream()
                                .map(row -> row.time() + ","
                                        + columns.entrySet().stream()
                                                .map(column -> figure(
                                                        column.getKey(),
                                                        column.getValue().apply(row.candle())))
                                                .collect(Collectors.joining(","))))
                .collect(Collectors.joining("\n"));
    }

    /** The closes in one line and the last bar in another, where a table for each symbol would be too long. */
    public String brief(Chart chart) {
        List<Chart.Row> rows = chart.latest(setting.lookback());
        Chart.Row last = rows.get(rows.size() - 1);
        return words.text(
                "brief",
                Map.of(
                        "closes",
                                rows.stream()
                                        .map(row -> price(row.candle().close()))
                                        .collect(Collectors.joining(" ")),
                        "time", last.time(),
                        "bar",
                                columns(List.of(last)).entrySet().stream()
                                        .map(column -> words.text(column.getKey()) + " "
                                                + figure(
                                                        column.getKey(),
                                                        column.getValue().apply(last.candle())))
                                        .collect(Collectors.joining(words.text("comma")))));
    }

    public String indicators(Chart chart) {
        Indicators known = chart.indicators();
        List<String> parts = new ArrayList<>();
        for (int bars : List.of(1, 5, 20)) {
            known.change(bars).ifPresent(value -> parts.add(indicator("change", bars, change(value))));
        }
        for (int bars : List.of(5, 20)) {
            known.average(bars)
                    .ifPresent(value -> parts.add(indicator("average", bars, price(BigDecimal.valueOf(value)))));
        }
        known.relativeStrength(14).ifPresent(value -> parts.add(indicator("rsi", 14, Figures.fixed(value, 1))));
        known.volatility(20).ifPresent(value -> parts.add(indicator("volatility", 20, Figures.percent(value, 2))));
        return parts.isEmpty() ? words.text("no_indicators") : String.join(words.text("comma"), parts);
    }

    /** A paragraph, or none without news. */
    public Optional<String> news(List<Headline> headlines) {
        return headlines.isEmpty()
                ? Optional.empty()
                : Optional.of(headlines.stream()
                        .map(each -> "- " + setting.label(each.publishedAt())
                                + (each.symbols().isEmpty() ? "" : " " + each.symbols()) + " " + each.text())
                        .collect(Collectors.joining("\n", words.text("news") + "\n", "")));
    }

    public String maskNote() {
        return words.text("masked");
    }

    private String indicator(String key, int bars, String value) {
        return words.text(key, Map.of("bars", Integer.toString(bars), "value", value));
    }

    private static Map<String, Function<Candle, @Nullable BigDecimal>> columns(List<Chart.Row> rows) {
        Map<String, Function<Candle, @Nullable BigDecimal>> columns = new LinkedHashMap<>();
        columns.put("open", Candle::open);
        columns.put("high", Candle::high);
        columns.put("low", Candle::low);
        columns.put("close", Candle::close);
        columns.put("volume", Candle::volume);
        columns.values().removeIf(column -> rows.stream().allMatch(row -> column.apply(row.candle()) == null));
        return columns;
    }

    private static String figure(String column, @Nullable BigDecimal value) {
        if (value == null) {
            return "";
        }
        return column.equals("volume") ? value.setScale(0, RoundingMode.HALF_UP).toPlainString() : price(value);
    }
}
