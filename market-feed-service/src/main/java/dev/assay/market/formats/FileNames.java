package dev.assay.market.formats;

import dev.assay.platform.tables.Symbols;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Finds the ticker in a file's name. */
final class FileNames {
    private static final Pattern TICKER =
            Pattern.compile("\\^?[A-Z]{1,5}(?:[.-][A-Z])?|[03468]\\d{5}|\\d{6}\\.(?:SH|SZ|BJ)");

    /** Words that may have a ticker's shape, but as the name of a file or a list are far more likely to be words. */
    private static final Pattern WORDS = Pattern.compile(
            "(?i)(?:adj|all|bar|book|candle|chart|close|cn|cny|copy|csv|daily|data|eod|etf|file|final|historical|history"
                    + "|index|input|item|new|nyse|ohlcv?|out|price|quote|raw|record|result|row|series|sheet|stdin|stock|table"
                    + "|temp|test|tmp|us|usd|value)s?");

    private FileNames() {}

    /** The whole stem in any case (aapl), or else its one word in capitals or digits (daily_AAPL_2024). */
    static Optional<String> symbol(String stem) {
        if (isTicker(stem)) {
            return Optional.of(stem);
        }
        List<String> found = Pattern.compile("[-_\\s()]+(?![A-Z](?:$|_))|[_\\s]+")
                .splitAsStream(stem)
                .filter(word -> word.equals(word.toUpperCase(Locale.ROOT)) && isTicker(word))
                .distinct()
                .toList();
        return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
    }

    /** Whether a key over a list of bars is their ticker, as it is not in {"data": [...]}. */
    static boolean namesTicker(String key) {
        return key.equals(key.toUpperCase(Locale.ROOT)) || !(isWord(key) || key.matches("\\p{Alpha}{6,}"));
    }

    private static boolean isWord(String name) {
        return WORDS.matcher(name).matches();
    }

    private static boolean isTicker(String word) {
        String symbol = Symbols.normal(word);
        return TICKER.matcher(symbol).matches() && !isWord(symbol);
    }
}
