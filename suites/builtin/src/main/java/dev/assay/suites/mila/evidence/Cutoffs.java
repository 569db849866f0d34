package dev.assay.suites.mila.evidence;

import dev.assay.contracts.source.Activity;
import dev.assay.contracts.source.DailyCloses;
import dev.assay.suites.stage.Context;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;

/** Walks one investor's log from cutoff to cutoff. It reads no record or price of a day after the one it stands at. */
public final class Cutoffs {
    private final String investor;
    private final NavigableMap<LocalDate, List<Activity>> log;
    private final Map<String, DailyCloses> closes;
    private final SortedMap<String, LocalDate> tradedByOthers;

    /** Most blocks stay the same from one day to the next, and are then made and hashed once. */
    private final IdentityHashMap<Object, Context.Block> blocks = new IdentityHashMap<>();

    private LocalDate weekStart = LocalDate.MIN;
    private TradeHistory earlier = TradeHistory.EMPTY;
    private Attention attention = Attention.EMPTY;
    private Evidence.Books books;

    /** {@code tradedByOthers} says from which day each asset may be a distractor. */
    public Cutoffs(
            String investor,
            List<Activity> log,
            Map<String, DailyCloses> closes,
            SortedMap<String, LocalDate> tradedByOthers) {
        this.investor = investor;
        this.log = Days.group(log.stream().map(Summaries::of).toList());
        Book opening = takeOpening(this.log);
        this.books = new Evidence.Books(opening, opening);
        this.closes = closes;
        this.tradedByOthers = tradedByOthers;
    }

    /** Each cutoff must be later than the last. */
    public Evidence at(LocalDate cutoff) {
        LocalDate start = Days.plus(cutoff, 1 - Evidence.RECENT_DAYS);
        log.subMap(weekStart, start).values().forEach(this::settle);
        weekStart = start;
        Evidence own = new Evidence(
                new Evidence.Cutoff(investor, cutoff),
                earlier,
                attention,
                books,
                week(cutoff).stream().flatMap(List::stream).toList(),
                new MarketView(null, Map.of(), List.of()),
                Set.of());
        List<String> others = tradedByOthers.entrySet().stream()
                .filter(asset -> !asset.getValue().isAfter(cutoff))
                .map(Map.Entry::getKey)
                .toList();
        // Without some of the trades, a stated holding that they sold is held again.
        Set<String> quoted = own.attended();
        quoted.addAll(books.traded().positions().keySet());
        quoted.addAll(books.stated().positions().keySet());
        own.week().stream().map(Activity::asset).filter(Objects::nonNull).forEach(quoted::add);
        MarketView market = MarketView.at(cutoff, closes, others, quoted);
        return own.with(market.only(Pool.underAnyVariant(own.with(market))));
    }

    /** The blocks of the evidence that {@link #at} gave last. */
    public Context context(Evidence evidence) {
        List<Context.Block> all = new ArrayList<>(List.of(
                Context.Block.of(Evidence.CUTOFF, evidence.cutoff()),
                shared(Evidence.EARLIER, earlier),
                shared(Evidence.ATTENTION, attention),
                shared(Evidence.BOOKS, books),
                Context.Block.of(Evidence.MARKET, evidence.market())));
        week(evidence.cutoff().day()).forEach(day -> all.add(shared(Evidence.DAY, day)));
        return new Context(all);
    }

    /** What the first day states before any trade. Unlike a later statement, it gives no trade away. */
    private static Book takeOpening(NavigableMap<LocalDate, List<Activity>> log) {
        if (log.isEmpty()) {
            return Book.EMPTY;
        }
        List<Activity> day = log.firstEntry().getValue();
        List<Activity> opening = day.stream()
                .takeWhile(record -> !record.kind().isTrade())
                .filter(record -> Part.of(record) != Part.APP_BEHAVIOUR)
                .toList();
        List<Activity> rest = new ArrayList<>(day);
        opening.forEach(rest::remove);
        log.put(log.firstKey(), rest);
        return Book.EMPTY.after(opening);
    }

    private Collection<List<Activity>> week(LocalDate cutoff) {
        return log.subMap(weekStart, true, cutoff, true).values();
    }

    private Context.Block shared(String name, Object content) {
        return blocks.computeIfAbsent(content, unused -> Context.Block.of(name, content));
    }

    private void settle(List<Activity> day) {
        earlier = earlier.after(Trade.among(day));
        attention = attention.after(day);
        List<Activity> moving = day.stream()
                .filter(record -> Part.of(record) != Part.APP_BEHAVIOUR)
                .toList();
        if (!moving.isEmpty()) {
            books = new Evidence.Books(
                    books.traded().after(moving),
                    books.stated()
                            .after(moving.stream()
                                    .filter(record -> record.kind() == Activity.Kind.TRANSFER)
                                    .toList()));
        }
    }
}
