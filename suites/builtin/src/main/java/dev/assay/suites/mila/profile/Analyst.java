package dev.assay.suites.mila.profile;

import java.util.List;

/** The five roles, each with the only features that it sees. */
enum Analyst {
    RISK("risk", "holdings", "largest_holding_share", "cash_share", "assets_traded", "top_asset_share"),
    LOGIC(
            "investment logic",
            "buys",
            "sells",
            "net_direction",
            "closed_at_gain_share",
            "quote_views",
            "research_events",
            "research_per_trade"),
    GOALS("goals", Features.STATEMENTS),
    SHORT_TERM(
            "short-term trading",
            "days_with_trades",
            "trade_day_share",
            "trades_per_trade_day",
            "same_day_share",
            "mean_trade_amount"),
    LONG_TERM("long-term holding", "round_trips", "mean_days_held", "holdings");

    private final String topic;

    @SuppressWarnings("ImmutableEnumChecker")
    private final List<String> view;

    Analyst(String topic, String... view) {
        this.topic = topic;
        this.view = List.of(view);
    }

    String topic() {
        return topic;
    }

    List<String> view() {
        return view;
    }

    List<String> known(Features features) {
        return view.stream().filter(features::has).toList();
    }
}
