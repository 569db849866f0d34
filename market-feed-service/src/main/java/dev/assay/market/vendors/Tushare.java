package dev.assay.market.vendors;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.calendars.Interval;
import dev.assay.calendars.Market;
import dev.assay.contracts.Json;
import dev.assay.contracts.market.Action;
import dev.assay.contracts.source.Bar;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Instant;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tushare Pro's unadjusted daily bars, bonus shares and dividends. Its errors arrive as HTTP 200. */
record Tushare(Line line) {
    static final String URL = "https://api.tushare.pro";

    private static final DateTimeFormatter DAY = DateTimeFormatter.BASIC_ISO_DATE;
    private static final int SHARES_A_LOT = 100;
    private static final int FIRST_DAYS = 150;

    /** Days that are asked for again, so that a late or corrected bar is seen. */
    private static final int OVERLAP_DAYS = 10;

    /** Well within the rows that one call gives. */
    private static final int YEARS_A_CALL = 3;

    private static final int BAD_TOKEN = 40101;
    private static final int NOT_ALLOWED = 40203;
    private static final Pattern RATE_LIMIT = Pattern.compile("最多访问|频率超限");
    private static final List<String> PRICES = List.of("open", "high", "low", "close", "vol");

    Harvest bars(String symbol, @Nullable Instant since, Instant now) throws VendorFailure {
        LocalDate today = Market.CN.dateAt(now);
        LocalDate first = since == null
                ? today.minusDays(FIRST_DAYS)
                : Market.CN.dateAt(since).minusDays(OVERLAP_DAYS);
        LocalDate last = Collections.min(List.of(today, first.plusYears(YEARS_A_CALL)));
        List<Bar> bars = rows(
                        api(symbol),
                        Map.of("ts_code", symbol, "start_date", DAY.format(first), "end_date", DAY.format(last)),
                        "trade_date," + String.join(",", PRICES))
                .stream()
                .flatMap(row -> date(row, "trade_date")
                        .flatMap(date -> Replies.bar(
                                symbol,
                                Interval.DAILY,
                                Market.CN.session(date),
                                PRICES.stream().map(row::path).toList(),
                                SHARES_A_LOT))
                        .stream())
                .toList();
        return Harvest.ofBars(
                bars, last.isBefore(today) ? Market.CN.session(last).end() : null);
    }

    Harvest actions(String symbol) throws VendorFailure {
        // A plan is listed at each of its stages, and may be listed twice at the last.
        Map<String, JsonNode> plans = new TreeMap<>();
        rows("dividend", Map.of("ts_code", symbol), "end_date,div_proc,ex_date,stk_div,cash_div_tax").stream()
                .filter(row -> row.path("div_proc").asText().equals("实施"))
                .forEach(row -> plans.put(
                        row.path("end_date").asText() + row.path("ex_date").asText(), row));
        List<Action> actions = new ArrayList<>();
        plans.values()
                .forEach(plan -> date(plan, "ex_date").ifPresent(exDate -> {
                    BigDecimal shares = BigDecimal.ONE.add(
                            Replies.positive(plan.path("stk_div")).orElse(BigDecimal.ZERO));
                    if (shares.compareTo(BigDecimal.ONE) > 0) {
                        actions.add(Action.announcedOn(null, symbol, exDate, Action.Type.SPLIT, shares));
                    }
                    // Tushare states the cash for each share before the bonus.
                    Replies.positive(plan.path("cash_div_tax"))
                            .ifPresent(cash -> actions.add(Action.announcedOn(
                                    null,
                                    symbol,
                                    exDate,
                                    Action.Type.DIVIDEND,
                                    cash.divide(shares, MathContext.DECIMAL64))));
                }));
        return Harvest.ofActions(actions);
    }

    private static String api(String symbol) {
        if (symbol.matches("000\\d+\\.SH|399\\d+\\.SZ|899\\d+\\.BJ")) {
            return "index_daily";
        }
        return symbol.matches("5\\d+\\.SH|1[568]\\d+\\.SZ") ? "fund_daily" : "daily";
    }

    private static Optional<LocalDate> date(JsonNode row, String field) {
        return Replies.time(row.path(field).asText(), DAY, LocalDate::from);
    }

    /** Each row as an object, because the columns may come in any order. */
    private List<JsonNode> rows(String api, Map<String, String> parameters, String fields) throws VendorFailure {
        JsonNode reply = line.json(line.post(Json.object()
                .put("api_name", api)
                .put("token", line.key())
                .put("fields", fields)
                .set("params", Json.tree(parameters))));
        int code = reply.path("code").asInt(-1);
        JsonNode data = reply.path("data");
        if (code != 0 || !data.path("items").isArray()) {
            String message = reply.path("msg").asText("");
            throw line.failure(
                    RATE_LIMIT.matcher(message).find()
                            ? VendorFailure.Kind.RATE_LIMIT
                            : code == BAD_TOKEN || code == NOT_ALLOWED
                                    ? VendorFailure.Kind.REFUSAL
                                    : VendorFailure.Kind.OTHER,
                    "code " + code + ": " + (message.isEmpty() ? "the reply has no items" : message));
        }
        return data.path("items")
                .valueStream()
                .<JsonNode>map(item -> {
                    ObjectNode row = Json.object();
                    for (int i = 0; i < data.path("fields").size(); i++) {
                        row.set(data.path("fields").path(i).asText(), item.path(i));
                    }
                    return row;
                })
                .toList();
    }
}
