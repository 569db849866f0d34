package dev.assay.persona.trades;

import dev.assay.contracts.source.Activity;
import dev.assay.platform.tables.Field;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The words by which a row, or the name of its file, says what kind of record it is. */
final class RecordTypes {
    private static final Map<Activity.Kind, List<String>> WORDS = new EnumMap<>(Map.of(
            Activity.Kind.BUY, List.of("buy", "b", "bought", "bot", "purchase", "买入", "买", "证券买入"),
            Activity.Kind.SELL, List.of("sell", "s", "sold", "sld", "sale", "卖出", "卖", "证券卖出"),
            Activity.Kind.VIEW, List.of("view", "quote", "quote_view"),
            Activity.Kind.DETAIL, List.of("detail", "detail_view"),
            Activity.Kind.SEARCH, List.of("search", "searches"),
            Activity.Kind.NEWS, List.of("news", "news_read"),
            Activity.Kind.CHAT, List.of("chat"),
            Activity.Kind.HOLDING, List.of("holding", "opening_holding", "position"),
            Activity.Kind.CASH, List.of("cash", "opening_cash", "balance"),
            Activity.Kind.TRANSFER, List.of("transfer", "deposit", "withdrawal")));

    static final String LISTED = "buy, sell, view, detail, search, news, chat, holding, cash, deposit or withdrawal";

    private RecordTypes() {}

    /** Also knows the plural, which is how files are named. */
    static Optional<Activity.Kind> kind(String text) {
        String word = Field.snakeCase(text);
        return WORDS.entrySet().stream()
                .filter(kind -> kind.getValue().stream()
                        .anyMatch(each -> word.equals(each) || (each.length() > 2 && word.equals(each + "s"))))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    static boolean isWithdrawal(String text) {
        return Field.snakeCase(text).startsWith("withdrawal");
    }
}
