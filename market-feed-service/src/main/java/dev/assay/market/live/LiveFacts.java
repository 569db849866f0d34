package dev.assay.market.live;

import dev.assay.calendars.Interval;
import dev.assay.contracts.Json;
import dev.assay.contracts.market.Action;
import dev.assay.contracts.market.BarEvent;
import dev.assay.contracts.market.News;
import dev.assay.contracts.source.Bar;
import dev.assay.market.feeds.FeedEvents;
import dev.assay.market.queries.Facts;
import dev.assay.market.vendors.Harvest;
import dev.assay.platform.storage.Columns;
import dev.assay.platform.storage.Tx;
import io.smallrye.mutiny.Uni;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Stores and publishes what a live feed has not seen before. A bar that differs from its last revision gets another. */
record LiveFacts(FeedEvents events, List<String> symbols, Interval interval) {
    record Added(long bars, long news, long actions) {
        static final Added NOTHING = new Added(0, 0, 0);
    }

    private record Revision(Bar bar, int number) {}

    /** The bars are one symbol's, in order. */
    Uni<Added> add(Tx tx, long feed, List<Bar> bars, Harvest harvest, Instant knownAt) {
        return addBars(tx, feed, bars, knownAt)
                .chain(newBars -> addNews(tx, feed, harvest.news(), knownAt)
                        .chain(newNews -> addActions(tx, feed, harvest.actions(), knownAt)
                                .map(newActions -> new Added(newBars, newNews, newActions))));
    }

    private Uni<Integer> addBars(Tx tx, long feed, List<Bar> bars, Instant knownAt) {
        if (bars.isEmpty()) {
            return Uni.createFrom().item(0);
        }
        return tx.list(
                        "select " + Facts.BAR_COLUMNS
                                + ", known_at, revision from {schema}.feed_bars where source = $1 and symbol = $2 and start_at >= $3 order by revision",
                        row -> new Revision(Facts.bar(row, interval), row.integer(10)),
                        feed,
                        bars.get(0).symbol(),
                        bars.get(0).start().getEpochSecond())
                .map(stored -> changes(stored, bars, knownAt))
                .invoke(changes -> changes.forEach(change -> tx.publish(events.bar(change.bar(), change.number()))))
                .chain(changes -> tx.update(
                        """
                    insert into {schema}.feed_bars (source, known_at, symbol, day, start_at, end_at, open, high, low, close, volume, revision)
                    select $1, $2, symbol, date, extract(epoch from start), extract(epoch from "end"), open, high, low, close, volume, revision
                    from json_to_recordset($3::text::json) as given (symbol text, date date, start timestamptz, "end" timestamptz,
                        open numeric, high numeric, low numeric, close numeric, volume numeric, revision integer)
                    """,
                        feed,
                        knownAt.toEpochMilli(),
                        Json.write(changes.stream()
                                .map(change -> BarEvent.of(events.feed(), change.bar(), change.number()))
                                .toList())));
    }

    private static List<Revision> changes(List<Revision> stored, List<Bar> bars, Instant knownAt) {
        Map<Instant, Revision> latest = new HashMap<>();
        stored.forEach(revision -> latest.put(revision.bar().start(), revision));
        Set<Instant> seen = new HashSet<>();
        List<Revision> changes = new ArrayList<>();
        for (Bar bar : bars) {
            Revision last = latest.get(bar.start());
            if (seen.add(bar.start()) && (last == null || !figures(last.bar()).equals(figures(bar)))) {
                changes.add(new Revision(bar.knownFrom(knownAt), last == null ? 0 : last.number() + 1));
            }
        }
        return changes;
    }

    private static List<String> figures(Bar bar) {
        return Stream.of(bar.open(), bar.high(), bar.low(), bar.close(), bar.volume())
                .map(figure -> figure == null ? "" : figure.stripTrailingZeros().toPlainString())
                .toList();
    }

    private Uni<Integer> addNews(Tx tx, long feed, List<News> fetched, Instant knownAt) {
        if (fetched.isEmpty()) {
            return Uni.createFrom().item(0);
        }
        // A vendor's clock or zone may be wrong, but nothing is published after it was read.
        List<News> news = fetched.stream()
                .map(each -> new News(
                        each.id(),
                        each.symbols(),
                        Collections.min(List.of(each.publishedAt(), knownAt)),
                        knownAt,
                        each.title(),
                        each.summary(),
                        each.publisher(),
                        each.url()))
                .sorted(Comparator.comparing(News::publishedAt))
                .toList();
        return tx.list(
                        """
                insert into {schema}.feed_news (source, known_at, id, symbols, news)
                select $1, $2, id, symbols::text[], news from unnest($3::text[], $4::text[], $5::text[]) as given (id, symbols, news)
                on conflict do nothing returning news
                """,
                        row -> row.json(0, News.class),
                        feed,
                        knownAt.toEpochMilli(),
                        Columns.texts(news, News::id),
                        Columns.texts(news, each -> Facts.array(each.symbols())),
                        Columns.jsons(news, each -> each))
                .invoke(added ->
                        added.forEach(each -> events.news(each, symbols).forEach(tx::publish)))
                .map(List::size);
    }

    private static Uni<Integer> addActions(Tx tx, long feed, List<Action> actions, Instant knownAt) {
        if (actions.isEmpty()) {
            return Uni.createFrom().item(0);
        }
        return tx.update("""
                insert into {schema}.feed_actions (source, known_at, symbol, ex_date, type, value)
                select $1, $2, symbol, "exDate", upper(type), value
                from json_to_recordset($3::text::json) as given (symbol text, "exDate" date, type text, value numeric)
                on conflict do nothing
                """, feed, knownAt.toEpochMilli(), Json.write(actions));
    }
}
