package dev.assay.suites.market;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.calendars.Slot;
import dev.assay.calendars.Timetable;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.Json;
import dev.assay.contracts.corpus.Manifest;
import dev.assay.contracts.market.Adjustment;
import dev.assay.contracts.market.FeedInfo;
import dev.assay.contracts.market.FeedReader;
import dev.assay.contracts.run.Live;
import dev.assay.contracts.source.BarQuery;
import dev.assay.contracts.source.Instrument;
import dev.assay.contracts.source.SourceReader;
import dev.assay.contracts.source.SourceRef;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The bars that a live run will cover.
 *
 * @param span the last bar that had closed at the start, and then each up to the run's end
 * @param knowsActions whether the feed had any split or dividend at the start
 */
public record Ahead(
        Setting setting, Live live, FeedInfo feed, Timetable timetable, List<Slot> span, boolean knowsActions) {
    public static final int MOST_BARS = 1000;

    public static Ahead of(MarketOptions options, Live live, FeedReader feeds) {
        if (Stream.of(
                        options.prices(),
                        options.news(),
                        options.actions(),
                        options.from(),
                        options.to(),
                        options.steps())
                .anyMatch(Objects::nonNull)) {
            throw new BadInput(
                    "a live run takes its data and its span from `live`, so generate can't set prices, news, actions, from, to or steps");
        }
        FeedInfo feed = feeds.feed(live.feed());
        Timetable timetable = feed.timetable();
        if (timetable == null && feed.kind() == FeedInfo.Kind.REPLAY && feed.trouble() != null) {
            throw new BadInput("feed '" + feed.name() + "' can't be played: " + feed.trouble());
        }
        if (timetable == null) {
            throw new BadInput("feed '" + feed.name() + "' has news and no prices");
        }
        if (feed.state() == FeedInfo.State.FINISHED) {
            throw new BadInput("feed '" + feed.name() + "' has published all of its data");
        }
        Setting setting = Setting.of(
                options, feed.symbols(), Optional.ofNullable(feed.index()), timetable.interval(), feed.adjusted());
        Instant until = live.until(timetable.market().zone());
        Instant start = start(feed, timetable, feeds);
        Slot first = timetable.startingFrom(start);
        if (first.end().isAfter(until)) {
            throw new BadInput("live.until must be " + first.end()
                    + " or later, when the next whole bar closes; the feed's time is "
                    + feed.now().truncatedTo(ChronoUnit.SECONDS));
        }
        List<Slot> span = Stream.iterate(
                        timetable.lastEndedBy(start),
                        slot -> !slot.end().isAfter(until),
                        slot -> timetable.endingAfter(slot.end()))
                .limit(MOST_BARS + 2L)
                .toList();
        if (span.size() > MOST_BARS + 1) {
            throw new BadInput("live.until is more than " + MOST_BARS + " bars away");
        }
        Optional<Integer> unknown = unknownYear(timetable, span);
        if (unknown.isPresent() && feed.kind() == FeedInfo.Kind.LIVE) {
            throw new BadInput("the run reaches into " + unknown.get()
                    + ", whose holidays Assay does not know; list them" + " under closed for feed '" + feed.name()
                    + "' in the models file, or end the run earlier");
        }
        return new Ahead(
                setting,
                live,
                feed,
                timetable,
                span,
                !feeds.actions(feed.name()).isEmpty());
    }

    /** The first bar of a span has closed already, so nothing waits for it. */
    private static Optional<Integer> unknownYear(Timetable timetable, List<Slot> span) {
        return span.stream()
                .skip(1)
                .map(slot -> slot.date().getYear())
                .filter(year -> !timetable.knowsHolidaysOf(year))
                .findFirst();
    }

    /** A replay that stands at the beginning of its data has nothing to ask about until its first close. */
    private static Instant start(FeedInfo feed, Timetable timetable, FeedReader feeds) {
        BarQuery latest =
                new BarQuery(List.of(), timetable.lastEndedBy(feed.now()).date(), null, feed.now());
        return feed.kind() != FeedInfo.Kind.LIVE
                        && feeds.bars(feed.name(), latest).isEmpty()
                ? timetable.endingAfter(feed.now()).end()
                : feed.now();
    }

    /** The options of a run like this one on the synthetic market, with so many steps and at most so many stocks. */
    public ObjectNode onSyntheticPrices(MarketOptions options, int steps, int stocks, SourceReader sources) {
        ObjectNode generate = setting.filled(options).put("steps", steps);
        generate.remove("benchmark");
        return generate.set(
                "symbols",
                Json.tree(
                        sources
                                .instruments(
                                        SourceRef.syntheticMarket(setting.seed(), setting.market(), setting.interval()))
                                .stream()
                                .filter(instrument -> !instrument.index())
                                .map(Instrument::symbol)
                                .limit(stocks)
                                .toList()));
    }

    public Manifest manifest(String suite, MarketOptions options, Map<String, Object> defaults, List<String> ownNotes) {
        Slot last = span.get(span.size() - 1);
        List<String> notes = new ArrayList<>();
        notes.add("It follows the feed " + feed.name() + " until the close of " + setting.label(last) + ". "
                + switch (feed.kind()) {
                    case LIVE -> "Every answer that counts was stored before its outcome existed.";
                    case REPLAY -> "That is a replay of past prices, which a model may have memorised.";
                    case SYNTHETIC -> "Its stocks, prices and news are synthetic.";
                });
        unknownYear(timetable, span)
                .ifPresent(year ->
                        notes.add("The holidays of " + year + " are not known, so bars are also awaited on those."));
        if (!knowsActions && feed.kind() != FeedInfo.Kind.SYNTHETIC && setting.adjusted() != Adjustment.ALL) {
            notes.add(
                    "The feed had given no actions at the start. Unless it does, a split or dividend that the prices don't include looks like a fall.");
        }
        notes.addAll(ownNotes);
        ObjectNode filled = setting.filled(options);
        filled.setAll((ObjectNode) Json.tree(new TreeMap<>(defaults)));
        filled.set(Live.KEY, Json.tree(live));
        return new Manifest(suite, filled, List.of(), feed.kind() == FeedInfo.Kind.SYNTHETIC, notes, Map.of());
    }
}
