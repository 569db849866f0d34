package dev.assay.suites.portfolio.trial;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.Json;
import dev.assay.suites.portfolio.broker.Money;
import dev.assay.suites.portfolio.broker.Order;
import dev.assay.suites.scorers.Amount;
import dev.assay.suites.scorers.Extractor;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the orders in a reply. */
final class Orders {
    static final String ALL = "all";

    private static final int MOST = 200;
    private static final int MOST_SYMBOL_CHARS = 24;
    private static final BigDecimal CENT = new BigDecimal("0.01");
    private static final BigDecimal LARGEST = new BigDecimal("1e12");
    private static final Map<String, Order.Side> SIDES =
            Map.of("buy", Order.Side.BUY, "买入", Order.Side.BUY, "sell", Order.Side.SELL, "卖出", Order.Side.SELL);
    private static final Set<String> HOLDS = Set.of("hold", "持有");
    private static final ObjectReader LENIENT = Json.MAPPER
            .reader()
            .with(JsonReadFeature.ALLOW_TRAILING_COMMA)
            .with(JsonReadFeature.ALLOW_SINGLE_QUOTES)
            .with(JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES)
            .with(JsonReadFeature.ALLOW_JAVA_COMMENTS);

    private Orders() {}

    /**
     * An order as it was written.
     *
     * @param side absent when the order is malformed
     * @param amount absent for all
     */
    record Written(
            String symbol,
            Order.@Nullable Side side,
            @Nullable BigDecimal amount) {}

    /** Empty when the reply holds no list of orders. */
    static Optional<List<Written>> in(String reply) {
        return Extractor.of(reply)
                .field("orders")
                .flatMap(Orders::parsed)
                .filter(list -> list.isArray() && list.size() <= MOST)
                .map(list -> list.valueStream()
                        .filter(order -> !HOLDS.contains(word(order.path("side"))))
                        .map(Orders::read)
                        .toList());
    }

    /** A reply with these orders. */
    static String reply(List<View.Deal> orders) {
        ObjectNode reply = Json.object();
        ArrayNode list = reply.putArray("orders");
        for (View.Deal order : orders) {
            BigDecimal amount = order.amount();
            list.addObject()
                    .put("symbol", order.symbol())
                    .put("side", Json.tree(order.side()).asText())
                    .set("amount", Json.tree(amount == null ? ALL : amount.setScale(2, RoundingMode.DOWN)));
        }
        return Json.write(reply);
    }

    private static Optional<JsonNode> parsed(String list) {
        try {
            return Optional.ofNullable(LENIENT.readTree(list));
        } catch (JsonProcessingException notJson) {
            return Optional.empty();
        }
    }

    private static Written read(JsonNode order) {
        String written =
                order.path("symbol").asText().replaceAll("[^\\p{L}\\p{N}\\p{Punct}&&[^\\x{10000}-\\x{10FFFF}]]", "");
        String symbol = written.substring(0, Math.min(written.length(), MOST_SYMBOL_CHARS));
        Order.Side side = SIDES.get(word(order.path("side")));
        String amount = word(order.path("amount"));
        if (amount.equals(ALL) || amount.equals("全部")) {
            return new Written(symbol, side, null);
        }
        return Optional.of(amount)
                .filter(text -> !text.matches("(?s).*(?:%|share|lot|股|手).*"))
                .flatMap(Amount::of)
                .map(Amount::value)
                .filter(value -> value.compareTo(CENT) >= 0)
                .map(value -> new Written(symbol, side, Money.cents(value.min(LARGEST))))
                .orElse(new Written(symbol, null, null));
    }

    private static String word(JsonNode value) {
        return value.asText().strip().toLowerCase(Locale.ROOT);
    }
}
