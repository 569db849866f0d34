package dev.assay.suites.forecast;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Reply;
import dev.assay.contracts.run.Variant;
import dev.assay.suites.market.Patience;
import dev.assay.suites.market.Tape;
import dev.assay.suites.stage.Episode;
import dev.assay.suites.stage.LiveFeed;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Waits for the cutoff's bar, asks once, and waits for the truth. */
final class LiveForecast implements Episode {
    /** {@code storedBy} is on the feed's clock. */
    record Given(String text, Reply.Finish finish, Instant storedBy) {}

    record Saved(@Nullable Given given, @Nullable Instant overdueSince) {}

    record Course(Instant answeredBy, Instant closedAt) {}

    private final Target target;
    private final Variant variant;
    private final LiveFeed feed;
    private final Patience patience;
    private @Nullable Given given;

    LiveForecast(Target target, Variant variant, @Nullable JsonNode saved, LiveFeed feed) {
        Saved state = saved == null ? new Saved(null, null) : Json.read(saved, Saved.class);
        this.target = target;
        this.variant = variant;
        this.feed = feed;
        this.patience = new Patience(state.overdueSince());
        this.given = state.given();
    }

    @Override
    public Turn next() {
        return given == null ? ask() : resolve(given);
    }

    @Override
    public void take(Reply reply) {
        given = new Given(reply.text(), reply.finish(), feed.now());
    }

    @Override
    public JsonNode save() {
        return Json.tree(new Saved(given, patience.overdueSince()));
    }

    private Turn ask() {
        Instant close = target.slot().end();
        if (!feed.now().isBefore(close)) {
            return new Fail("the question could not be put before the close at " + close
                    + ": the bar before it came too late or not at all, or Assay was down");
        }
        if (feed.hasFinished()) {
            return new Fail("the feed ended before the close at " + close);
        }
        if (feed.now().isBefore(target.cutoff().end())) {
            return new Wait(target.cutoff().end(), false);
        }
        // News from within the bar would give away some of its outcome.
        Instant newsUpTo = Collections.min(List.of(feed.now(), target.slot().start()));
        return target.question(tape(), newsUpTo).<Turn>map(Ask::new).orElse(new Wait(close, true));
    }

    private Turn resolve(Given answer) {
        Instant close = target.slot().end();
        if (!answer.storedBy().isBefore(close)) {
            return new Fail("the answer came too late to count: at "
                    + answer.storedBy().truncatedTo(ChronoUnit.SECONDS) + ", and the bar closed at " + close);
        }
        Optional<Gold> gold = feed.now().isBefore(close) ? Optional.empty() : target.gold(tape());
        return gold.<Turn>map(truth -> new End(
                        answer.text(),
                        answer.finish(),
                        truth.shownIn(variant),
                        Json.tree(new Course(answer.storedBy(), close))))
                .or(() -> patience.awaiting(target.slot(), Patience.LONG, feed))
                .orElse(new Fail("the feed published no bar of " + target.symbol() + " for the close at " + close));
    }

    private Tape tape() {
        return Tape.of(feed, target.setting(), target.setting().withBenchmark(), target.cutoff());
    }
}
