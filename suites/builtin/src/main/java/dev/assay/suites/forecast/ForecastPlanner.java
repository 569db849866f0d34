package dev.assay.suites.forecast;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.calendars.Interval;
import dev.assay.calendars.Market;
import dev.assay.calendars.Slot;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.Documents;
import dev.assay.contracts.Json;
import dev.assay.contracts.market.FeedReader;
import dev.assay.contracts.run.Live;
import dev.assay.contracts.run.Roles;
import dev.assay.contracts.source.SourceReader;
import dev.assay.suites.market.Ahead;
import dev.assay.suites.market.MarketOptions;
import dev.assay.suites.market.Past;
import dev.assay.suites.market.Setting;
import dev.assay.suites.stage.Planner;
import dev.assay.suites.wording.Language;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Splits a build by symbol, and a long span into stretches. */
final class ForecastPlanner implements Planner {
    private static final int STEPS = 20;
    /** Enough that a gate can pass an unchanged subject. */
    private static final int USUAL_ITEMS = 1_000;

    private static final int STEPS_IN_A_PART = 250;

    /** Each live trial is a row that waits for its bar. */
    private static final int MOST_LIVE_ITEMS = 20_000;

    record Options(
            @Nullable Long seed,
            @Nullable Language language,
            @Nullable String prices,
            @Nullable String news,
            @Nullable String actions,
            @Nullable Market market,
            @Nullable Interval interval,
            @Nullable List<String> symbols,
            @Nullable String benchmark,
            @Nullable LocalDate from,
            @Nullable LocalDate to,
            @Nullable Integer steps,
            @Nullable Integer lookback)
            implements MarketOptions {}

    @Override
    public Plan plan(ObjectNode generate, Roles roles, SourceReader sources) {
        Options options = Documents.read(generate, Options.class, "generate");
        Past past = Past.of(options, sources);
        int symbols = past.setting().symbols().size();
        List<Slot> span = past.span(options, 1, Math.max(STEPS, (USUAL_ITEMS + symbols - 1) / symbols), sources);
        List<String> notes = past.isSynthetic() ? List.of("Each stock moves in a market of its own.") : List.of();
        return new Plan(
                past.manifest(Forecast.NAME, options, Map.of("steps", span.size() - 1), span, notes),
                parts(
                        past.setting(),
                        span,
                        (symbol, slots) -> new ForecastItems.Input(
                                past.setting().with(List.of(symbol)),
                                past.ownMarket(symbol).with(List.of(symbol)),
                                slots)),
                Set.of());
    }

    @Override
    public Optional<Plan> planLive(ObjectNode generate, Live live, FeedReader feeds) {
        Options options = Documents.read(generate, Options.class, "generate");
        Ahead ahead = Ahead.of(options, live, feeds);
        List<Slot> span = unopened(ahead);
        long items = (span.size() - 1L) * ahead.setting().symbols().size();
        if (items > MOST_LIVE_ITEMS) {
            throw new BadInput("a live run may have " + MOST_LIVE_ITEMS + " items, not " + items
                    + "; name fewer symbols, or an earlier live.until");
        }
        return Optional.of(new Plan(
                ahead.manifest(Forecast.NAME, options, Map.of(), List.of()),
                parts(
                        ahead.setting(),
                        span,
                        (symbol, slots) ->
                                new ForecastItems.Input(ahead.setting().with(List.of(symbol)), null, slots)),
                Set.of()));
    }

    @Override
    public StandIn standIn(ObjectNode generate, Live live, FeedReader feeds, SourceReader sources) {
        Options options = Documents.read(generate, Options.class, "generate");
        Ahead ahead = Ahead.of(options, live, feeds);
        long items = (unopened(ahead).size() - 1L) * ahead.setting().symbols().size();
        return new StandIn(
                plan(ahead.onSyntheticPrices(options, STEPS, 1, sources), Roles.NONE, sources),
                (double) items / STEPS,
                items);
    }

    /** A bar that is under way has already shown much of its outcome. */
    private static List<Slot> unopened(Ahead ahead) {
        return ahead.span().get(1).start().isBefore(ahead.feed().now())
                ? ahead.span().subList(1, ahead.span().size())
                : ahead.span();
    }

    private static List<JsonNode> parts(
            Setting setting, List<Slot> span, BiFunction<String, List<Slot>, ForecastItems.Input> input) {
        List<JsonNode> parts = new ArrayList<>();
        for (String symbol : setting.symbols()) {
            for (int cutoff = 0; cutoff < span.size() - 1; cutoff += STEPS_IN_A_PART) {
                parts.add(Json.tree(input.apply(
                        symbol, span.subList(cutoff, Math.min(span.size(), cutoff + STEPS_IN_A_PART + 1)))));
            }
        }
        return parts;
    }
}
