package dev.assay.suites.mila.profile;

import dev.assay.contracts.Json;
import dev.assay.suites.mila.evidence.Attention;
import dev.assay.suites.mila.evidence.Days;
import dev.assay.suites.mila.evidence.Evidence;
import dev.assay.suites.mila.evidence.Portfolio;
import dev.assay.suites.mila.evidence.TradeHistory;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * What is computed from an investor's records, without a model. A feature that they don't bear out is absent, which
 * means unknown: a log without views doesn't show that the investor views nothing.
 */
public record Features(Evidence.Cutoff cutoff, SortedMap<String, Double> figures, List<String> statements) {
    /** The name by which analysts cite the statements. */
    static final String STATEMENTS = "statements";

    public static Features of(Evidence evidence) {
        SortedMap<String, Double> figures = new TreeMap<>();
        TradeHistory trades = evidence.trades();
        Attention attention = evidence.attention().after(evidence.week());
        if (trades.first() != null) {
            addTrading(trades, trades.first(), evidence.cutoff().day(), figures);
        }
        addPortfolio(evidence.portfolio(), figures);
        if (attention.events() > 0) {
            figures.put("quote_views", (double) attention.views());
            figures.put("research_events", (double) attention.research());
            figures.put("chats", (double) attention.chats());
            share(figures, "research_per_trade", attention.research(), trades.trades());
        }
        return new Features(evidence.cutoff(), figures, attention.statements());
    }

    private static void addTrading(
            TradeHistory trades, LocalDate first, LocalDate cutoff, Map<String, Double> figures) {
        figures.put("buys", (double) trades.buys().trades());
        figures.put("sells", (double) trades.sells().trades());
        figures.put("days_with_trades", (double) trades.activeDays());
        figures.put("assets_traded", (double) trades.assets().size());
        share(figures, "trade_day_share", trades.activeDays(), Days.between(first, cutoff) + 1);
        share(figures, "trades_per_trade_day", trades.trades(), trades.activeDays());
        share(figures, "mean_trade_amount", trades.amount(), trades.trades());
        share(figures, "net_direction", trades.buys().amount() - trades.sells().amount(), trades.amount());
        share(
                figures,
                "top_asset_share",
                trades.assets().values().stream()
                        .mapToDouble(TradeHistory.OfAsset::amount)
                        .max()
                        .orElse(0),
                trades.amount());
        TradeHistory.RoundTrips trips = trades.roundTrips();
        figures.put("round_trips", (double) trips.count());
        share(figures, "same_day_share", trips.sameDay(), trips.count());
        share(figures, "closed_at_gain_share", trips.gaining(), trips.count());
        share(figures, "mean_days_held", trips.days(), trips.count());
    }

    private static void addPortfolio(Portfolio portfolio, Map<String, Double> figures) {
        if (!portfolio.holdings().isEmpty()) {
            figures.put("holdings", (double) portfolio.holdings().size());
            share(figures, "largest_holding_share", portfolio.holdings().get(0).value(), portfolio.value());
            if (portfolio.cash() != null) {
                share(figures, "cash_share", portfolio.cash(), portfolio.value());
            }
        }
    }

    private static void share(Map<String, Double> figures, String name, double part, double whole) {
        if (whole > 0) {
            figures.put(name, Math.rint(100 * part / whole) / 100);
        }
    }

    boolean has(String name) {
        return name.equals(STATEMENTS) ? !statements.isEmpty() : figures.containsKey(name);
    }

    String text(String name) {
        if (!has(name)) {
            return "unknown";
        }
        return name.equals(STATEMENTS)
                ? Json.write(statements)
                : BigDecimal.valueOf(figures.getOrDefault(name, 0.0))
                        .stripTrailingZeros()
                        .toPlainString();
    }
}
