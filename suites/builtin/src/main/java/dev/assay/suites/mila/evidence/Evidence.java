package dev.assay.suites.mila.evidence;

import dev.assay.contracts.source.Activity;
import dev.assay.suites.stage.Context;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * All that is known at one cutoff. It keeps the groups of records apart and stores nothing that mixes them, so the
 * portfolio, the pool and the profile can be worked out again without any one group.
 *
 * @param earlier the trades before the week
 * @param attention the other behaviour before the week
 * @param week the records of the last seven trading days
 */
public record Evidence(
        Cutoff cutoff,
        TradeHistory earlier,
        Attention attention,
        Books books,
        List<Activity> week,
        MarketView market,
        Set<Part> withheld) {
    public static final int RECENT_DAYS = 7;

    public static final String CUTOFF = "cutoff";
    public static final String EARLIER = "long-term-trades";
    public static final String ATTENTION = "earlier-attention";
    public static final String BOOKS = "earlier-portfolio";
    public static final String DAY = "recent-day";
    public static final String MARKET = "market";

    public record Cutoff(String investor, LocalDate day) {}

    /**
     * The portfolio before the week.
     *
     * @param stated from the opening balances and transfers alone, without the trades
     */
    public record Books(Book traded, Book stated) {}

    public static Evidence in(Context context) {
        return new Evidence(
                context.one(CUTOFF, Cutoff.class),
                context.one(EARLIER, TradeHistory.class),
                context.one(ATTENTION, Attention.class),
                context.one(BOOKS, Books.class),
                weekIn(context),
                context.one(MARKET, MarketView.class),
                Set.of());
    }

    public static List<Activity> weekIn(Context context) {
        return context.all(DAY, Activity[].class).stream()
                .flatMap(Arrays::stream)
                .toList();
    }

    public Evidence without(@Nullable Withheld block) {
        if (block == null) {
            return this;
        }
        Set<Part> parts = block.parts();
        boolean longTerm = parts.contains(Part.LONG_TERM_TRADES);
        boolean trades = longTerm || parts.contains(Part.RECENT_TRADES);
        return new Evidence(
                cutoff,
                longTerm ? TradeHistory.EMPTY : earlier,
                attention,
                longTerm ? new Books(books.stated(), books.stated()) : books,
                week.stream()
                        .filter(record -> !parts.contains(Part.of(record)) && !(trades && isStatement(record)))
                        .toList(),
                parts.contains(Part.MARKET) ? new MarketView(null, Map.of(), market.others()) : market,
                parts);
    }

    /** A stated balance follows from the trades before it, and would give them away. */
    private static boolean isStatement(Activity record) {
        return record.kind() == Activity.Kind.HOLDING || record.kind() == Activity.Kind.CASH;
    }

    public Evidence with(MarketView view) {
        return new Evidence(cutoff, earlier, attention, books, week, view, withheld);
    }

    public boolean lacks(Part part) {
        return withheld.contains(part);
    }

    public TradeHistory trades() {
        return earlier.after(Trade.among(week));
    }

    public Book book() {
        Book book = books.traded().after(week);
        return new Book(
                lacks(Part.HOLDINGS) ? Book.EMPTY.positions() : book.positions(),
                lacks(Part.CASH) ? null : book.cash());
    }

    public Portfolio portfolio() {
        return Portfolio.of(book(), market.quotes());
    }

    /** The assets that the investor holds, or has traded or looked at. */
    public Set<String> attended() {
        Set<String> assets = new HashSet<>(earlier.assets().keySet());
        assets.addAll(attention.assets());
        assets.addAll(book().positions().keySet());
        week.stream()
                .filter(record -> Part.of(record) != Part.HOLDINGS)
                .map(Activity::asset)
                .filter(Objects::nonNull)
                .forEach(assets::add);
        return assets;
    }

    /** The candidates, in order of their names. */
    public List<String> pool() {
        return Pool.of(attended(), market);
    }
}
