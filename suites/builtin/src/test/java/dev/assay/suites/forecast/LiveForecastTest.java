package dev.assay.suites.forecast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.assay.calendars.Interval;
import dev.assay.calendars.Market;
import dev.assay.contracts.Json;
import dev.assay.contracts.market.Action;
import dev.assay.contracts.market.FeedInfo;
import dev.assay.contracts.run.Live;
import dev.assay.suites.Suites;
import dev.assay.suites.market.LiveTrial;
import dev.assay.suites.market.TestMarket;
import dev.assay.suites.stage.Episode;
import dev.assay.suites.stage.Item;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The run starts on Wednesday 2 July 2025, after the close. Thursday closes early, and Friday is a holiday. */
class LiveForecastTest {
    private static final String REPLY = "answer_boxed{12} interval_boxed{[11.9, 12.1]}";

    private final TestMarket market =
            new TestMarket(Market.US, Interval.DAILY, "2025-07-01", 4).series("AAA", "10 11 12 13");

    private List<Item> items(String start) {
        market.now = LiveTrial.utc(start);
        return market.liveItems("forecast", "2025-07-07");
    }

    private LiveTrial trial(int item) {
        return new LiveTrial("forecast", items("2025-07-02T21:00").get(item), market);
    }

    @Test
    void aFeedsIndexIsTheBenchmarkAndNoStock() {
        market.series("ZINDX", "10 10 10 10").index = "ZINDX";

        assertThat(items("2025-07-03T14:00")).extracting(Item::id).containsExactly("2025-07-07/AAA");
    }

    @Test
    void itAsksForWholeBarsOnTradingDaysAlone() {
        assertThat(items("2025-07-02T21:00")).extracting(Item::id).containsExactly("2025-07-03/AAA", "2025-07-07/AAA");
        assertThat(items("2025-07-03T14:00")).extracting(Item::id).containsExactly("2025-07-07/AAA");
        assertThatThrownBy(() -> items("2025-07-07T14:00"))
                .hasMessageContaining("live.until must be 2025-07-08T20:00:00Z or later");
    }

    @Test
    void aRunIntoAYearOfUnknownHolidaysIsRefused() {
        TestMarket chinese = new TestMarket(Market.CN, Interval.DAILY, "2027-12-27", 2).series("600111.SH", "10 11");
        chinese.now = LiveTrial.utc("2027-12-28T12:00");

        assertThat(chinese.liveItems("forecast", "2027-12-31")).hasSize(3);
        assertThatThrownBy(() -> chinese.liveItems("forecast", "2028-01-04"))
                .hasMessageContainingAll("2028", "holidays", "under closed");
    }

    @Test
    void aReplayWithoutHistoryIsFirstAskedAboutAfterItsFirstClose() {
        market.kind = FeedInfo.Kind.REPLAY;

        assertThat(items("2025-07-01T04:00")).extracting(Item::id).startsWith("2025-07-02/AAA");
        assertThat(items("2025-07-02T04:00")).extracting(Item::id).startsWith("2025-07-02/AAA");
    }

    @Test
    void nothingWaitsForAFeedThatHasEnded() {
        LiveTrial unasked = trial(1);
        LiveTrial answered = trial(0);
        answered.wake("2025-07-02T21:00");
        market.state = FeedInfo.State.FINISHED;

        assertThat(List.of(unasked.wake("2025-07-02T21:01"), answered.answer("2025-07-02T21:01", REPLY)))
                .hasOnlyElementsOfType(Episode.Fail.class);
    }

    @Test
    void theAnswerWaitsForALateClose() {
        market.delay("AAA", 2, Duration.ofHours(5));
        LiveTrial trial = trial(0);

        assertThat(trial.prompt(trial.wake("2025-07-02T21:00")))
                .contains("(2025-07-03)", "2025-07-02,11.00")
                .doesNotContain("12.00");
        assertThat(trial.answer("2025-07-03T16:59", REPLY))
                .isEqualTo(new Episode.Wait(LiveTrial.utc("2025-07-03T17:00"), false));
        assertThat(trial.wake("2025-07-03T17:00")).isEqualTo(new Episode.Wait(LiveTrial.utc("2025-07-04T16:40"), true));
        assertThat(trial.wake("2025-07-03T22:00")).isInstanceOfSatisfying(Episode.End.class, end -> {
            assertThat(end.reply()).isEqualTo(REPLY);
            assertThat(end.gold().get("close").asInt()).isEqualTo(12);
        });
    }

    @Test
    void anAnswerAtTheCloseIsTooLateEvenIfTheBarIsNotOut() {
        market.delay("AAA", 2, Duration.ofHours(5));
        LiveTrial trial = trial(0);
        trial.wake("2025-07-02T21:00");

        assertThat(trial.answer("2025-07-03T17:00", REPLY)).asString().contains("Fail", "too late to count");
    }

    @Test
    void aQuestionWaitsForItsCutoffAndIsNeverPutAfterTheClose() {
        market.delay("AAA", 2, Duration.ofDays(5));
        LiveTrial trial = trial(1);

        assertThat(trial.wake("2025-07-02T21:00"))
                .isEqualTo(new Episode.Wait(LiveTrial.utc("2025-07-03T17:00"), false));
        assertThat(trial.wake("2025-07-03T17:00")).isEqualTo(new Episode.Wait(LiveTrial.utc("2025-07-07T20:00"), true));
        assertThat(trial.wake("2025-07-09T00:00")).asString().contains("Fail", "could not be put before the close");
    }

    @Test
    void aLateQuestionShowsNoNewsFromWithinItsBar() {
        market.news("Before the open", LiveTrial.utc("2025-07-07T13:29"))
                .news("After the open", LiveTrial.utc("2025-07-07T13:31"));
        LiveTrial trial = trial(1);

        assertThat(trial.prompt(trial.wake("2025-07-07T19:00")))
                .contains("Before the open")
                .doesNotContain("After the open");
    }

    @Test
    void aBenchmarkIsShownOnlyWithTheBarOfTheCutoff() {
        market.series("SPY", "20 21 22 23").delay("SPY", 2, Duration.ofHours(1));
        LiveTrial early = trial(1);
        LiveTrial late = trial(1);

        assertThat(early.prompt(early.wake("2025-07-03T17:01"))).doesNotContain("SPY");
        assertThat(late.prompt(late.wake("2025-07-03T18:01"))).contains("SPY");
    }

    @Test
    void aFeedWithoutActionsIsWarnedOf() {
        market.now = LiveTrial.utc("2025-07-02T21:00");

        assertThat(notes()).anyMatch(note -> note.contains("looks like a fall"));
        market.action("AAA", 1, Action.Type.DIVIDEND, "0.1");
        assertThat(notes()).noneMatch(note -> note.contains("looks like a fall"));
    }

    private List<String> notes() {
        return Suites.named("forecast")
                .planner()
                .planLive(Json.object(), new Live("f", "2025-07-07"), market)
                .orElseThrow()
                .manifest()
                .notes();
    }

    @Test
    void downtimeThatBeginsAfterTheCloseAlsoLeavesTheFeedTime() {
        market.delay("AAA", 2, Duration.ofDays(4).plusMinutes(10));
        LiveTrial trial = trial(0);
        trial.wake("2025-07-02T21:00");
        trial.answer("2025-07-02T21:01", REPLY);
        trial.wake("2025-07-03T17:00");

        assertThat(trial.wake("2025-07-07T17:00")).isEqualTo(new Episode.Wait(LiveTrial.utc("2025-07-07T17:20"), true));
        assertThat(trial.wake("2025-07-07T17:10")).isInstanceOf(Episode.End.class);
    }

    @Test
    void withoutDowntimeAMissingBarIsAwaitedFor24Hours() {
        market.delay("AAA", 2, Duration.ofDays(99));
        LiveTrial trial = trial(0);
        trial.wake("2025-07-02T21:00");
        trial.answer("2025-07-02T21:01", REPLY);
        trial.wake("2025-07-03T17:00");

        assertThat(trial.wake("2025-07-04T16:40")).isEqualTo(new Episode.Wait(LiveTrial.utc("2025-07-04T17:00"), true));
        assertThat(trial.wake("2025-07-04T17:00")).isInstanceOf(Episode.Fail.class);
    }

    @Test
    void afterDowntimeTheFeedGetsTimeToFillItsGapAndThenTheTrialIsAnError() {
        market.delay("AAA", 2, Duration.ofDays(99));
        LiveTrial trial = trial(0);
        trial.wake("2025-07-02T21:00");
        trial.answer("2025-07-02T21:01", REPLY);

        assertThat(trial.wake("2025-07-10T00:00")).isEqualTo(new Episode.Wait(LiveTrial.utc("2025-07-10T00:20"), true));
        assertThat(trial.wake("2025-07-10T00:20")).asString().contains("Fail", "published no bar of AAA");
    }
}
