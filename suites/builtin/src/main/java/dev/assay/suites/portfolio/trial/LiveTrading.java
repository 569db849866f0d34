package dev.assay.suites.portfolio.trial;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.calendars.Interval;
import dev.assay.calendars.Slot;
import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Reply;
import dev.assay.suites.market.Patience;
import dev.assay.suites.market.Tape;
import dev.assay.suites.portfolio.plan.VariantOptions;
import dev.assay.suites.portfolio.plan.Window;
import dev.assay.suites.stage.Episode;
import dev.assay.suites.stage.LiveFeed;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A window that follows a feed. Each slot is dealt with once and in order, however late the episode is woken: first its
 * bars are awaited and traded, and then comes its decision, unless the next bar has closed already.
 */
final class LiveTrading implements Episode {
    /** How long one stock's missing bar holds up a decision. After that it counts as suspended. */
    private static final Map<Interval, Duration> STRAGGLERS =
            Map.of(Interval.HOURLY, Duration.ofMinutes(30), Interval.DAILY, Duration.ofHours(12));

    /** {@code place} is the first slot that has not been traded. */
    record Saved(
            int place,
            @Nullable Instant silentSince,
            @Nullable Instant stragglingSince,
            Desk.Saved desk) {}

    private final Window window;
    private final LiveFeed feed;
    private final Desk desk;
    private final Patience silence;
    private final Patience stragglers;
    private int place;

    LiveTrading(Window window, LiveFeed feed, VariantOptions variant, @Nullable JsonNode saved) {
        Saved state = saved == null ? null : Json.read(saved, Saved.class);
        this.window = window;
        this.feed = feed;
        this.desk = new Desk(window, variant, state == null ? null : state.desk());
        this.silence = new Patience(state == null ? null : state.silentSince());
        this.stragglers = new Patience(state == null ? null : state.stragglingSince());
        this.place = state == null ? 0 : state.place();
    }

    @Override
    public Turn next() {
        List<String> symbols = window.setting().withBenchmark();
        while (place < window.slots().size()) {
            Slot slot = window.slots().get(place);
            if (feed.now().isBefore(slot.end())) {
                return feed.hasFinished() ? desk.end() : new Wait(slot.end(), false);
            }
            Tape tape = Tape.of(feed, window.setting(), symbols, slot);
            long arrived = symbols.stream()
                    .filter(symbol -> tape.candle(symbol, slot).isPresent())
                    .count();
            if (arrived < symbols.size()) {
                Optional<Turn> wait = arrived > 0 || tape.hasBarsAfter(slot)
                        ? stragglers.awaiting(
                                slot,
                                Objects.requireNonNull(
                                        STRAGGLERS.get(window.setting().interval())),
                                feed)
                        : silence.awaiting(slot, Patience.LONG, feed);
                if (wait.isPresent()) {
                    return wait.get();
                }
            }
            if (arrived > 0 && place > 0) {
                desk.trade(slot, tape);
            }
            if (++place < window.slots().size()) {
                if (arrived > 0 && isInTime() && !feed.hasFinished()) {
                    desk.buyBenchmark(feed.now());
                    return new Ask(desk.view(place - 1, tape, feed.now()).context());
                }
                desk.miss();
            }
        }
        return desk.end();
    }

    @Override
    public void take(Reply reply) {
        if (isInTime()) {
            desk.take(reply, feed.now());
        } else {
            desk.miss();
        }
    }

    /** The market can't be asked to repeat itself, so one failed call doesn't undo weeks of trading. It is counted. */
    @Override
    public boolean goesOnUnanswered() {
        desk.miss();
        return true;
    }

    @Override
    public JsonNode save() {
        return Json.tree(new Saved(place, silence.overdueSince(), stragglers.overdueSince(), desk.save()));
    }

    private boolean isInTime() {
        return feed.now().isBefore(window.slots().get(place).end());
    }
}
