package dev.assay.suites.mila.study;

import dev.assay.contracts.source.Activity;
import dev.assay.contracts.source.DailyCloses;
import dev.assay.suites.mila.evidence.Attention;
import dev.assay.suites.mila.evidence.Book;
import dev.assay.suites.mila.evidence.Days;
import dev.assay.suites.mila.evidence.Interest;
import dev.assay.suites.mila.evidence.Portfolio;
import dev.assay.suites.mila.evidence.Quote;
import dev.assay.suites.mila.plan.Logs;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;

/** Turns investors' logs into units, for the study itself and for its placebo. */
final class Panel {
    private static final int WEEK = 5;

    /** The placebo takes its exposure from this many days later, which is after the outcome. */
    private static final int LEAD = 2;

    private final Map<String, DailyCloses> closes;
    private final Map<String, Integer> assets = new HashMap<>();
    private final Map<LocalDate, Integer> dates = new HashMap<>();
    private final List<Unit> units = new ArrayList<>();
    private final List<Unit> placebo = new ArrayList<>();
    private int investors;
    private long followed;

    Panel(Map<String, DailyCloses> closes) {
        this.closes = closes;
    }

    List<Unit> units() {
        return units;
    }

    List<Unit> placebo() {
        return placebo;
    }

    /** All investors' days with an asset that was held, viewed or lately traded, whether research could escalate or not. */
    long followed() {
        return followed;
    }

    void add(Logs.Span span, List<Activity> log) {
        History history = new History(span.first(), log);
        NavigableMap<LocalDate, List<Activity>> days = Days.group(log);
        int last = Days.between(span.first(), span.last());
        Book book = Book.EMPTY;
        for (int day = 1; day < last; day++) {
            LocalDate before = Days.plus(span.first(), day - 1);
            book = book.after(days.getOrDefault(before, List.of()));
            addDay(history, day, before, book, day + LEAD <= last);
        }
        investors++;
    }

    private void addDay(History history, int day, LocalDate before, Book book, boolean hasLead) {
        Map<String, Quote> quotes = new HashMap<>();
        book.positions().keySet().forEach(asset -> quote(asset, before).ifPresent(quote -> quotes.put(asset, quote)));
        Portfolio portfolio = Portfolio.of(book, quotes);
        double value = portfolio.value();
        int research = history.interests.values().stream()
                .mapToInt(interest -> interest.researchDays(day, WEEK))
                .sum();
        history.interests.forEach((asset, interest) -> {
            NavigableSet<Integer> traded = history.trades.getOrDefault(asset, Collections.emptyNavigableSet());
            boolean held = book.positions().containsKey(asset);
            boolean latelyTraded = !traded.subSet(day - WEEK, day).isEmpty();
            if (!held && !latelyTraded && interest.viewDays(day, Interest.MEMORY) == 0) {
                return;
            }
            followed++;
            Optional<Quote> quote = quote(asset, before);
            double[] covariates = {
                held ? 1 : 0,
                value > 0
                        ? portfolio.holdings().stream()
                                        .filter(holding -> holding.asset().equals(asset))
                                        .mapToDouble(Portfolio.Holding::value)
                                        .sum()
                                / value
                        : 0,
                book.positions().size(),
                latelyTraded ? 1 : 0,
                history.tradeDaysBefore(day) - history.tradeDaysBefore(day - 1),
                (double) history.tradeDaysBefore(day) / day,
                interest.viewDays(day, WEEK),
                interest.viewDays(day, Interest.MEMORY),
                interest.researchDays(day, Interest.MEMORY),
                research,
                Math.abs(quote.map(Quote::day).orElse(0.0)),
                quote.map(Quote::week).orElse(0.0)
            };
            int assetNumber = assets.computeIfAbsent(asset, unused -> assets.size());
            int dayNumber = dates.computeIfAbsent(before, unused -> dates.size());
            if (interest.canEscalate(day)) {
                units.add(new Unit(
                        investors,
                        assetNumber,
                        dayNumber,
                        covariates,
                        interest.escalates(day),
                        traded.contains(day + 1)));
            }
            if (hasLead && interest.canEscalate(day + LEAD)) {
                placebo.add(new Unit(
                        investors,
                        assetNumber,
                        dayNumber,
                        covariates,
                        interest.escalates(day + LEAD),
                        traded.contains(day + 1)));
            }
        });
    }

    private Optional<Quote> quote(String asset, LocalDate day) {
        return Optional.ofNullable(closes.get(asset)).flatMap(series -> Quote.at(series, day));
    }

    /** One investor's days, by their number from the first. */
    private static final class History {
        final SortedMap<String, Interest> interests = new TreeMap<>();
        final Map<String, NavigableSet<Integer>> trades = new HashMap<>();
        private final int[] tradeDays;

        History(LocalDate first, List<Activity> log) {
            for (Activity record : log) {
                if (record.asset() != null) {
                    int day = Days.between(first, Days.of(record));
                    Interest interest = interests.computeIfAbsent(record.asset(), unused -> new Interest());
                    if (record.kind().isTrade()) {
                        trades.computeIfAbsent(record.asset(), unused -> new TreeSet<>())
                                .add(day);
                    } else if (record.kind() == Activity.Kind.VIEW) {
                        interest.view(day);
                    } else if (Attention.isResearch(record)) {
                        interest.research(day);
                    }
                }
            }
            tradeDays = trades.values().stream()
                    .flatMap(Set::stream)
                    .mapToInt(Integer::intValue)
                    .distinct()
                    .sorted()
                    .toArray();
        }

        int tradeDaysBefore(int day) {
            int found = Arrays.binarySearch(tradeDays, day);
            return found >= 0 ? found : -found - 1;
        }
    }
}
