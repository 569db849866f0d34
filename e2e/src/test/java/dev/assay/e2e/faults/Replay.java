package dev.assay.e2e.faults;

import dev.assay.contracts.Json;
import dev.assay.contracts.market.FeedInfo;
import dev.assay.e2e.pipeline.Api;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;

/**
 * Plays the same four days to each live run. The clock all but stands until the run's first answer has been timed, and
 * then waits for nothing. It keeps no state, so a step that fails can be tried again.
 */
record Replay(Api api, Witness witness) {
    static final String FEED = "replay";
    static final String FIRST_DAY = "2025-03-04";
    static final String ENTRY = "  %s: {kind: replay, prices: acme, from: %s}\n".formatted(FEED, FIRST_DAY);
    static final String LIVE = "live: {feed: %s, until: 2025-03-07}".formatted(FEED);

    /** The same items from the prices themselves. No clock can spoil this, however slow the machine. */
    static final String WITHOUT_A_FEED = "generate: {prices: acme, steps: 4}";

    private static final int STANDING = 1;

    /** A bar in eight seconds: longer than a call, and shorter than most stalls. */
    private static final int PLAYING = 86_400 / 8;

    void importPrices() {
        Random random = new Random(7);
        String rows = LocalDate.of(2025, 2, 18)
                .datesUntil(LocalDate.of(2025, 3, 8))
                .filter(day -> day.getDayOfWeek().getValue() <= 5)
                .map(day -> String.format(Locale.ROOT, "ACME,%s,%.2f\n", day, 100 + random.nextDouble(2)))
                .collect(Collectors.joining());
        api.importTexts("prices", "acme", Map.of("prices.csv", "symbol,date,close\n" + rows));
    }

    /** Whether it stands at its beginning. It must play to its end before it can begin again. */
    boolean rewind() {
        FeedInfo feed = feed();
        return isStanding(feed.state() == FeedInfo.State.RUNNING ? feed : start(STANDING));
    }

    void playOnceAnswered(String run) throws SQLException {
        if (isStanding(feed())
                && api.show(run).spent().tokens() > 0
                && witness.awaitingBars().contains(run)) {
            start(PLAYING);
        }
    }

    private FeedInfo feed() {
        return Json.read(Api.body(api.get("feeds/" + FEED)), FeedInfo.class);
    }

    private FeedInfo start(int speed) {
        return Json.read(Api.body(api.post("feeds/" + FEED + "/start?speed=" + speed, "")), FeedInfo.class);
    }

    private static boolean isStanding(FeedInfo feed) {
        return feed.state() == FeedInfo.State.RUNNING && feed.speed() == STANDING;
    }
}
