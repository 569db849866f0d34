package dev.assay.suites.market;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.inference.Message;
import dev.assay.contracts.inference.Reply;
import dev.assay.contracts.run.Variant;
import dev.assay.suites.Builds;
import dev.assay.suites.Suites;
import dev.assay.suites.stage.Episode;
import dev.assay.suites.stage.Item;
import dev.assay.suites.stage.LiveFeed;
import dev.assay.suites.stage.TrialStage;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A live trial that is opened anew from its saved text at every step, as after a restart. */
public final class LiveTrial {
    private final TrialStage stage;
    private final Item item;
    private final TestMarket market;
    private @Nullable JsonNode saved;

    public LiveTrial(String suite, Item item, TestMarket market) {
        this.stage = Suites.named(suite).trials();
        this.item = item;
        this.market = market;
    }

    /** Times are in UTC, such as 2025-07-02T14:30. */
    public Episode.Turn wake(String time) {
        return step(time, episode -> {});
    }

    public Episode.Turn answer(String time, String reply) {
        return step(time, episode -> episode.take(Reply.ofRule(reply)));
    }

    public Episode.Turn step(String time, Consumer<Episode> first) {
        market.now = utc(time);
        Episode episode = stage.episode(item.gold(), Variant.standard(), saved, new LiveFeed(market, "f"));
        first.accept(episode);
        Episode.Turn turn = episode.next();
        saved = Builds.sent(episode.save());
        return turn;
    }

    public String prompt(Episode.Turn turn) {
        assertThat(turn).isInstanceOf(Episode.Ask.class);
        List<Message> messages = stage.prompt(((Episode.Ask) turn).context(), Variant.standard());
        return messages.get(messages.size() - 1).content();
    }

    public static Instant utc(String time) {
        return Instant.parse(time + ":00Z");
    }
}
