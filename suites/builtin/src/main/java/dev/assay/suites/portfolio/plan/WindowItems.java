package dev.assay.suites.portfolio.plan;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.calendars.Slot;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Step;
import dev.assay.contracts.source.SourceReader;
import dev.assay.suites.market.Past;
import dev.assay.suites.market.Setting;
import dev.assay.suites.market.Tape;
import dev.assay.suites.stage.Context;
import dev.assay.suites.stage.DialogueStage;
import dev.assay.suites.stage.Item;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Freezes a window's prices and news into its item. */
public final class WindowItems implements DialogueStage {
    /** A window must fit a line of a corpus file. One within the limits on bars and news takes under half of this. */
    private static final int MOST_CHARS = 15_000_000;

    /** {@code past} is absent in a live run. */
    record Input(Window window, @Nullable Past past) {}

    @Override
    public Step<Part> begin(JsonNode json, JsonNode facts, SourceReader sources) {
        Input input = Json.read(json, Input.class);
        Past past = input.past();
        Window window = past == null ? input.window() : filled(input.window(), past, sources);
        String id = window.setting().id(window.slots().get(1));
        if (Json.write(window).length() > MOST_CHARS) {
            throw new BadInput("the prices and news of the window from " + id + " take more than " + MOST_CHARS
                    + " characters; set fewer steps or symbols");
        }
        return new Step.Done<>(new Part(
                List.of(new Item(id, id, Map.of("window", id), Window.SCORER, Json.tree(window), Context.EMPTY)),
                Map.of()));
    }

    /** A stock that is listed later is left out, since its name would tell of the future. */
    private static Window filled(Window window, Past past, SourceReader sources) {
        List<Slot> slots = window.slots();
        Setting setting = window.setting();
        Tape tape = past.tape(slots.get(0), slots.get(slots.size() - 1), sources);
        Predicate<String> listed =
                symbol -> tape.chart(symbol, slots.get(0), setting).isPresent();
        List<String> symbols = setting.symbols().stream().filter(listed).toList();
        String benchmark = setting.benchmark();
        if (symbols.isEmpty() || (benchmark != null && !listed.test(benchmark))) {
            throw new BadInput(
                    (symbols.isEmpty() ? "no stock has a price" : "the benchmark " + benchmark + " has no price")
                            + " at " + setting.label(slots.get(0)) + ", when a window begins");
        }
        return window.on(setting.with(symbols), tape.keepingNewsFor(slots.subList(0, slots.size() - 1)));
    }
}
