package dev.assay.suites.mila.profile;

import dev.assay.contracts.Json;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** The analysts and the synthesis, as rules. */
final class Template {
    private static final double CONCENTRATED = 0.5;
    private static final double FREQUENT = 0.3;
    private static final double A_MONTH = 20;

    private static final Pattern LONG = Pattern.compile("(?i)retire|long[- ]term|for years|pension");
    private static final Pattern SHORT = Pattern.compile("(?i)quick|short[- ]term|day[- ]trad");

    private Template() {}

    /** Empty when its view shows too little. */
    static Optional<Conclusion> conclude(Analyst analyst, Features features) {
        Map<String, Double> figures = features.figures();
        SortedMap<String, String> stances = new TreeMap<>();
        Optional<String> text = switch (analyst) {
            case RISK ->
                figure(figures, "largest_holding_share")
                        .map(share -> {
                            stances.put(Conclusion.RISK, share >= CONCENTRATED ? "high" : "low");
                            return share >= CONCENTRATED
                                    ? "One holding makes up most of the portfolio."
                                    : "No holding dominates the portfolio.";
                        })
                        .or(() -> figure(figures, "top_asset_share")
                                .map(share -> share >= CONCENTRATED
                                        ? "Trading is concentrated in one asset."
                                        : "Trading is spread over several assets."));
            case LOGIC -> figure(figures, "net_direction").map(net -> logic(net, figures));
            case GOALS ->
                features.statements().stream().reduce((earlier, later) -> later).map(said -> {
                    if (LONG.matcher(said).find() != SHORT.matcher(said).find()) {
                        stances.put(Conclusion.HORIZON, LONG.matcher(said).find() ? "long" : "short");
                    }
                    return "Last said " + Json.write(said) + ".";
                });
            case SHORT_TERM ->
                figure(figures, "trade_day_share").map(share -> {
                    boolean withinDays = figures.getOrDefault("same_day_share", 0.0) >= FREQUENT;
                    if (withinDays) {
                        stances.put(Conclusion.HORIZON, "short");
                    }
                    return (share >= FREQUENT ? "Trades on many days" : "Trades on few days")
                            + (withinDays ? ", and often closes a position on the day of opening it." : ".");
                });
            case LONG_TERM ->
                figure(figures, "mean_days_held").map(days -> {
                    stances.put(Conclusion.HORIZON, days >= A_MONTH ? "long" : "short");
                    return "Closed positions were held for " + (days >= A_MONTH ? "a month or more" : "under a month")
                            + " on average.";
                });
        };
        return text.map(said ->
                new Conclusion(analyst, said, analyst.known(features), stances, uncertainty(analyst, features)));
    }

    static String overview(Features features) {
        if (!features.has("buys")) {
            return "No trade is on record.";
        }
        return "Purchases " + features.text("buys") + ", sales " + features.text("sells") + ", assets traded "
                + features.text("assets_traded") + ", days with trades " + features.text("days_with_trades") + ".";
    }

    static List<String> highlights(Review review) {
        return review.agreed().entrySet().stream()
                .map(stance -> "The evidence points to a " + stance.getValue() + " " + stance.getKey() + ".")
                .toList();
    }

    private static String logic(double net, Map<String, Double> figures) {
        String direction = Math.abs(net) < 0.2
                ? "Buys and sells in like amounts."
                : "Has been a net " + (net > 0 ? "buyer." : "seller.");
        return direction
                + figure(figures, "closed_at_gain_share")
                        .map(share -> share > 0.5
                                ? " Most closed positions ended at a gain."
                                : " At most half of the closed positions ended at a gain.")
                        .orElse("")
                + figure(figures, "research_per_trade")
                        .map(events -> events >= 1
                                ? " Researches more often than trades."
                                : " Trades more often than researches.")
                        .orElse("");
    }

    /** By how many observations the analyst's own view rests on. */
    private static String uncertainty(Analyst analyst, Features features) {
        Map<String, Double> figures = features.figures();
        double observations = switch (analyst) {
            case RISK -> figures.getOrDefault("assets_traded", 0.0) + figures.getOrDefault("holdings", 0.0);
            case LOGIC -> figures.getOrDefault("buys", 0.0) + figures.getOrDefault("sells", 0.0);
            case GOALS -> features.statements().size();
            case SHORT_TERM -> figures.getOrDefault("days_with_trades", 0.0);
            case LONG_TERM -> figures.getOrDefault("round_trips", 0.0);
        };
        if (observations < 5) {
            return "high";
        }
        return observations < 20 ? "medium" : "low";
    }

    private static Optional<Double> figure(Map<String, Double> figures, String name) {
        return Optional.ofNullable(figures.get(name));
    }
}
