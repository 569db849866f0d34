package dev.assay.suites.portfolio.plan;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.calendars.Slot;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.Documents;
import dev.assay.contracts.Json;
import dev.assay.contracts.corpus.Manifest;
import dev.assay.contracts.market.FeedReader;
import dev.assay.contracts.run.Live;
import dev.assay.contracts.run.Roles;
import dev.assay.contracts.source.Instrument;
import dev.assay.contracts.source.SourceReader;
import dev.assay.suites.market.Ahead;
import dev.assay.suites.market.Past;
import dev.assay.suites.market.Setting;
import dev.assay.suites.market.Tape;
import dev.assay.suites.portfolio.broker.Terms;
import dev.assay.suites.stage.Planner;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Cuts the span into windows that follow one another, each a part. */
public final class WindowPlanner implements Planner {
    private static final int STEPS = 40;
    private static final int STAND_IN_STEPS = 10;

    /** Each step of an episode reads its whole window. */
    private static final int MOST_BARS = 12_000;

    private static final int MOST_SYMBOLS = 100;

    private final String suite;

    public WindowPlanner(String suite) {
        this.suite = suite;
    }

    @Override
    public Plan plan(ObjectNode generate, Roles roles, SourceReader sources) {
        Options options = Documents.read(generate, Options.class, "generate");
        Past past = Past.of(options, sources);
        List<Slot> span = past.span(options, options.windowsOrOne(), STEPS, sources);
        int steps = (span.size() - 1) / options.windowsOrOne();
        requireFits(past.setting(), steps);
        Tape first = past.tape(span.get(0), span.get(steps), sources);
        List<Past> markets = markets(past, options, sources);
        List<Window> windows = IntStream.range(0, options.windowsOrOne())
                .mapToObj(at -> options.window(
                        markets.get(at).setting(),
                        span.subList(at * steps, (at + 1) * steps + 1),
                        barsADay(first.slots().stream())))
                .toList();
        List<String> notes = new ArrayList<>(notes(past.setting()));
        lotNote(windows.get(0), first).ifPresent(notes::add);
        boolean apart = past.isSynthetic() && windows.size() > 1;
        if (apart) {
            notes.add("Each window is in a market of its own.");
        }
        Map<String, Object> defaults = new HashMap<>(defaults(windows.get(0)));
        defaults.putAll(Map.of(
                "steps",
                steps,
                "windows",
                windows.size(),
                "latency",
                windows.get(0).latency()));
        Manifest manifest = past.manifest(suite, options, defaults, span, notes);
        if (apart && options.symbols() == null) {
            // They differ by window, and given again they would hold for all.
            ((ObjectNode) manifest.generate()).remove("symbols");
        }
        return new Plan(
                manifest,
                IntStream.range(0, windows.size())
                        .mapToObj(at -> Json.tree(new WindowItems.Input(windows.get(at), markets.get(at))))
                        .toList(),
                Set.of());
    }

    /** One for each window. The first is the seed's own. */
    private static List<Past> markets(Past past, Options options, SourceReader sources) {
        if (!past.isSynthetic()) {
            return Collections.nCopies(options.windowsOrOne(), past);
        }
        List<Instrument> listed = sources.instruments(past.prices());
        List<Past> markets = new ArrayList<>(List.of(past));
        for (int at = 1; at < options.windowsOrOne(); at++) {
            Past own = past.ownMarket(at);
            markets.add(options.symbols() == null ? own.resampled(listed) : own);
        }
        return markets;
    }

    @Override
    public Optional<Plan> planLive(ObjectNode generate, Live live, FeedReader feeds) {
        Options options = Documents.read(generate, Options.class, "generate");
        if (options.windows() != null || options.latency() != null) {
            throw new BadInput(
                    "a live run is one window and measures its latency, so generate can't set windows or latency");
        }
        Ahead ahead = Ahead.of(options, live, feeds);
        requireFits(ahead.setting(), 1);
        LocalDate today = ahead.span().get(0).date();
        Window window = options.window(
                ahead.setting(),
                ahead.span(),
                barsADay(today.datesUntil(today.plusMonths(1)).flatMap(date -> ahead.timetable().on(date).stream())));
        return Optional.of(new Plan(
                ahead.manifest(suite, options, defaults(window), notes(ahead.setting())),
                List.of(Json.tree(new WindowItems.Input(window, null))),
                Set.of()));
    }

    @Override
    public StandIn standIn(ObjectNode generate, Live live, FeedReader feeds, SourceReader sources) {
        Options options = Documents.read(generate, Options.class, "generate");
        Ahead ahead = Ahead.of(options, live, feeds);
        int bars = ahead.span().size() - 1;
        int steps = Math.min(bars, STAND_IN_STEPS);
        ObjectNode past = ahead.onSyntheticPrices(
                options, steps, ahead.setting().symbols().size(), sources);
        return new StandIn(plan(past, Roles.NONE, sources), (double) bars / steps, 1);
    }

    private static void requireFits(Setting setting, int steps) {
        int symbols = setting.withBenchmark().size();
        if (symbols > MOST_SYMBOLS) {
            throw new BadInput("a portfolio may choose among " + MOST_SYMBOLS + " symbols, not " + symbols
                    + "; name some with generate.symbols");
        }
        int most = Math.min(Ahead.MOST_BARS, MOST_BARS / symbols - setting.lookback());
        if (steps > most) {
            throw new BadInput("with " + symbols + " symbols and a lookback of " + setting.lookback()
                    + ", a window may have " + Math.max(0, most) + " steps, not " + steps
                    + "; set fewer steps or symbols, or more windows");
        }
    }

    /** Of a whole day, as the data has them: vendors cut a session into hours in different ways. */
    private static int barsADay(Stream<Slot> slots) {
        return Collections.max(slots.collect(Collectors.groupingBy(Slot::date, Collectors.counting()))
                        .values())
                .intValue();
    }

    private static Map<String, Object> defaults(Window window) {
        return Map.of("capital", window.capital(), "slippage", window.slippage(), "fractional", window.fractional());
    }

    private static List<String> notes(Setting setting) {
        return List.of(
                setting.benchmark() == null
                        ? "No benchmark is named, so it is an equal share of every stock, bought once."
                        : "The benchmark is " + setting.benchmark() + ", bought once at the same costs.");
    }

    private static Optional<String> lotNote(Window window, Tape tape) {
        Terms terms = new Terms(window.setting(), true, window.slippage(), window.fractional());
        List<String> symbols = window.setting().symbols();
        long dear = symbols.stream()
                .filter(symbol -> tape.candle(symbol, window.slots().get(0))
                        .filter(bar -> bar.close().multiply(terms.least(symbol)).compareTo(window.capital()) > 0)
                        .isPresent())
                .count();
        return dear == 0
                ? Optional.empty()
                : Optional.of(
                        "For " + dear + " of the " + symbols.size()
                                + " stocks, one lot costs more than the whole capital. Raise capital, or set fractional: true.");
    }
}
