package dev.assay.suites.portfolio.trial;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.calendars.Interval;
import dev.assay.calendars.Market;
import dev.assay.suites.market.LiveTrial;
import dev.assay.suites.market.TestMarket;
import dev.assay.suites.stage.Episode;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Hourly bars on 2 June 2025 close at 14:30, 15:30 and so on in UTC. The run starts after the first, and has three more. */
class LiveTradingTest {
    private static final String DAY = "2025-06-02T";
    private static final String BUY = Trading.orders("buy AAA 1000");

    private final TestMarket market = new TestMarket(Market.US, Interval.HOURLY, "2025-06-02", 4)
            .series("AAA", "10 20 40 50")
            .series("SPY", "10 10 10 10");

    private LiveTrial started() {
        market.now = LiveTrial.utc(DAY + "14:31");
        LiveTrial trial = new LiveTrial(
                "portfolio", market.liveItems("portfolio", DAY + "13:30").get(0), market);
        assertThat(trial.prompt(trial.wake(DAY + "14:31"))).startsWith("Decision 1 of 3");
        return trial;
    }

    private static Episode.Wait waiting(String time, boolean orBar) {
        return new Episode.Wait(LiveTrial.utc(DAY + time), orBar);
    }

    @Test
    void anOrderFillsAtTheFirstOpenAfterItsAnswer() {
        LiveTrial trial = started();

        assertThat(trial.answer(DAY + "14:32", BUY)).isEqualTo(waiting("15:30", false));
        assertThat(trial.prompt(trial.wake(DAY + "15:31")))
                .startsWith("Decision 2")
                .contains("not known yet:\n- buy AAA 1000");
        trial.answer(DAY + "15:32", Trading.HOLD);
        assertThat(trial.prompt(trial.wake(DAY + "16:31")))
                .startsWith("Decision 3")
                .contains("2025-06-02 12:30 buy AAA");
        trial.answer(DAY + "16:32", Trading.HOLD);

        Trading run = Trading.of(List.of(), trial.wake(DAY + "17:30"));
        assertThat(run.fills()).containsExactly("buy 24 @40.02 1");
        assertThat(run.score().values()).containsEntry("missed_decisions", 0.0);
    }

    @Test
    void aStragglerIsAwaitedFromWhenTheOthersCame() {
        market.delay("SPY", 1, Duration.ofMinutes(35));
        market.delay("AAA", 1, Duration.ofDays(1));
        LiveTrial trial = started();
        trial.answer(DAY + "14:32", Trading.HOLD);

        assertThat(trial.wake(DAY + "15:30")).isEqualTo(new Episode.Wait(LiveTrial.utc("2025-06-03T15:10"), true));
        assertThat(trial.wake(DAY + "16:05")).isEqualTo(waiting("16:25", true));
        assertThat(trial.prompt(trial.wake(DAY + "16:25")))
                .startsWith("Decision 2")
                .contains("Last bar (2025-06-02 10:30)", "Last bar (2025-06-02 11:30)");
    }

    @Test
    void aBarThatWasAwaitedBeforeDowntimeIsStillTraded() {
        for (int at = 1; at < 4; at++) {
            Duration late = Duration.between(market.slots.get(at).end(), LiveTrial.utc("2025-06-09T00:10"));
            market.delay("AAA", at, late);
            market.delay("SPY", at, late);
        }
        LiveTrial trial = started();
        trial.answer(DAY + "14:32", BUY);
        trial.wake(DAY + "15:30");
        trial.wake("2025-06-09T00:00");

        assertThat(Trading.of(List.of(), trial.wake("2025-06-09T00:10"))
                        .course()
                        .equity())
                .hasSize(4);
    }

    @Test
    void downtimeMissesDecisionsButNoBarAndNoOrder() {
        LiveTrial trial = started();
        trial.answer(DAY + "14:32", BUY);

        Trading run = Trading.of(List.of(), trial.wake("2025-06-09T00:00"));

        assertThat(run.fills()).containsExactly("buy 24 @40.02 1");
        assertThat(run.course().equity()).hasSize(4);
        assertThat(run.score().values()).containsEntry("missed_decisions", 2.0);
    }

    @Test
    void aLateAnswerAndAFailedCallAreMissedDecisions() {
        LiveTrial trial = started();

        assertThat(trial.prompt(trial.answer(DAY + "15:30", BUY)))
                .startsWith("Decision 2")
                .doesNotContain("buy AAA");
        trial.step(
                DAY + "15:31", episode -> assertThat(episode.goesOnUnanswered()).isTrue());
        trial.wake(DAY + "16:30");
        trial.answer(DAY + "16:31", Trading.HOLD);

        assertThat(Trading.of(List.of(), trial.wake(DAY + "17:30")).score().values())
                .containsEntry("missed_decisions", 2.0)
                .containsEntry("trades", 0.0);
    }

    @Test
    void aSubjectThatNeverAnswersInTimeHasNoScore() {
        assertThat(started().answer(DAY + "18:00", BUY))
                .isEqualTo(new Episode.Fail("no decision was answered in time"));
    }
}
