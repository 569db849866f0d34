package dev.assay.suites.portfolio.trial;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Reply;
import dev.assay.suites.market.Tape;
import dev.assay.suites.portfolio.plan.VariantOptions;
import dev.assay.suites.portfolio.plan.Window;
import dev.assay.suites.stage.Episode;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A window of past data. Its clock stands still while the subject thinks, so the same replies give the same trades. */
final class PastTrading implements Episode {
    record Saved(int place, Desk.Saved desk) {}

    private final Window window;
    private final Tape tape;
    private final Desk desk;
    private int place;

    PastTrading(Window window, Tape tape, VariantOptions variant, @Nullable JsonNode saved) {
        Saved state = saved == null ? null : Json.read(saved, Saved.class);
        this.window = window;
        this.tape = tape;
        this.desk = new Desk(window, variant, state == null ? null : state.desk());
        this.place = state == null ? 0 : state.place();
    }

    @Override
    public Turn next() {
        return place == window.slots().size() - 1
                ? desk.end()
                : new Ask(
                        desk.view(place, tape, window.slots().get(place).end()).context());
    }

    @Override
    public void take(Reply reply) {
        Instant due = window.slots().get(place).end().plusSeconds(window.latency());
        desk.buyBenchmark(due);
        desk.take(reply, due);
        desk.trade(window.slots().get(++place), tape);
    }

    @Override
    public JsonNode save() {
        return Json.tree(new Saved(place, desk.save()));
    }
}
