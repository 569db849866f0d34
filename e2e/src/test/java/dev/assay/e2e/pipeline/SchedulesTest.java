package dev.assay.e2e.pipeline;

import static dev.assay.contracts.schedule.Tick.State.CANCELLED;
import static dev.assay.contracts.schedule.Tick.State.FAILED;
import static dev.assay.contracts.schedule.Tick.State.MISSED;
import static dev.assay.contracts.schedule.Tick.State.PAUSED;
import static dev.assay.contracts.schedule.Tick.State.RUNNING;
import static dev.assay.contracts.schedule.Tick.State.SUCCEEDED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.contracts.alert.HistoryPoint;
import dev.assay.contracts.run.RunResult;
import dev.assay.contracts.run.RunState;
import dev.assay.contracts.schedule.Tick;
import dev.assay.e2e.provider.Fault;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

/** When ticks fire, and what they run. */
class SchedulesTest {
    private final Stack stack = Stack.shared();
    private final Api api = stack.api;

    @Test
    void aFrozenCorpusOutlastsANewVersionOfItsSource() {
        api.importNumbers("growing", 4);
        String spec = "{suite: custom, generate: {dataset: growing}, subjects: [baseline/oracle]}";
        Scheduled schedule = Scheduled.named("frozen").apply(spec, "");

        schedule.dueSince("1 second");
        schedule.awaitHistoryOf(1);
        api.importNumbers("growing", 6);
        assertThat(schedule.tryToApply(spec, "").statusCode()).isEqualTo(200);
        Tick second = schedule.measure();

        assertThat(schedule.history("accuracy")).extracting(HistoryPoint::n).containsExactly(4L, 4L);
        RunResult run = api.show("frozen@latest");
        assertThat(run.run()).isEqualTo(second.run());
        assertThat(run.labels()).containsEntry("schedule", "frozen");
        assertThat(schedule.info().frozen()).isEqualTo(run.corpus());
        assertThat(schedule.info().next()).isAfter(Instant.now());
    }

    @Test
    void applyingTheSameFileKeepsTheCorpusWhoseNameHasPassedOn() {
        String build = "{name: passing, suite: custom, generate: {dataset: passing}, subjects: [baseline/oracle]}";
        String spec = "{suite: custom, corpus: passing, subjects: [baseline/oracle]}";
        api.importNumbers("passing", 4);
        String first = api.run(build).corpus();
        Scheduled schedule = Scheduled.named("keeping").apply(spec, "");
        api.importNumbers("passing", 6);
        assertThat(api.run(build).corpus()).isNotEqualTo(first);

        assertThat(schedule.tryToApply(spec, "").statusCode()).isEqualTo(200);

        assertThat(schedule.info().frozen()).isEqualTo(first);
    }

    @Test
    void aFreshScheduleBuildsAnotherCorpusEachTimeAndSaysWhatItCanSee() {
        Scheduled schedule = Scheduled.named("fresh")
                .apply(
                        "{suite: convfinre, generate: {personas: 3, steps: 4}, subjects: [baseline/momentum]}",
                        "corpus: fresh");

        schedule.measure();
        schedule.measure();

        List<HistoryPoint> points = schedule.history("undcg");
        assertThat(points).extracting(HistoryPoint::corpus).hasSize(2).doesNotHaveDuplicates();
        assertThat(points.get(0).visibleFall()).isGreaterThan(0.03);
        assertThat(points.get(1).change().paired()).isFalse();
    }

    @Test
    void aTickNeverOverlapsTheLast() {
        Stack.Model model = stack.newModel();
        model.fake().holdAfter(5);
        Scheduled schedule = Scheduled.named("slow").apply(Stack.forty(model.name(), ""), "");
        Tick first = schedule.fire();

        assertThat(Api.refusal(api.post("schedules/slow/ticks", ""), 409)).contains(first.run(), "still running");
        schedule.dueSince("6 minutes");
        assertThat(schedule.awaitTicks(RUNNING, MISSED).get(1).cause()).contains(first.run());
        schedule.dueSince("1 second");
        model.fake().release();

        List<Tick> ticks = schedule.awaitTicks(SUCCEEDED, MISSED, SUCCEEDED);
        assertThat(api.show(ticks.get(2).run()).createdAt())
                .isAfterOrEqualTo(api.show(first.run()).endedAt());
        assertThat(schedule.awaitAlerts("run-missed recovered")
                        .get(0)
                        .recovery()
                        .tick())
                .isEqualTo(3);
    }

    @Test
    void waitingForALiveGoldIsNoOverlap() {
        Stack.Model model = stack.newModel();
        Scheduled schedule = Scheduled.named("live")
                .apply(
                        "{suite: forecast, live: {feed: %s, until: 6d}, subjects: [%s]}"
                                .formatted(Stack.STILL_FEED, model.name()),
                        "");
        schedule.fire();
        Scheduled.until(() -> model.fake().counts().answered(), answered -> answered > 0);

        schedule.dueSince("1 second");

        schedule.awaitTicks(RUNNING, RUNNING).forEach(tick -> api.command(tick.run(), "cancel", ""));
        schedule.awaitTicks(CANCELLED, CANCELLED);
        assertThat(schedule.alerts()).isEmpty();
    }

    @Test
    void aPausedTickRaisesAnAlertAndTheNextCancelsIt() {
        Stack.Model model = stack.newModel();
        model.fake().failsAlways(Fault.NO_CREDIT);
        Scheduled schedule = Scheduled.named("pausing").apply(Stack.forty(model.name(), ""), "");
        Tick first = schedule.fire();
        schedule.awaitTicks(PAUSED);
        assertThat(schedule.awaitAlerts("run-paused open").get(0).summary()).contains(first.run(), model.name());

        model.fake().mend();
        schedule.dueSince("1 second");

        schedule.awaitTicks(CANCELLED, SUCCEEDED);
        assertThat(api.show(first.run()).state()).isEqualTo(RunState.CANCELLED);
        schedule.awaitAlerts("run-paused recovered");
        assertThat(schedule.history("accuracy")).extracting(HistoryPoint::tick).containsExactly(2L);
    }

    @Test
    void afterDowntimeTheMissedTickIsOnRecordAndIsMadeUpFor() {
        Scheduled schedule = Scheduled.named("downtime").apply(Stack.forty("baseline/oracle", ""), "");

        schedule.dueSince("3 hours");

        assertThat(schedule.awaitTicks(MISSED, SUCCEEDED).get(0).cause()).contains("was down");
        schedule.awaitAlerts("run-missed recovered");
    }

    @Test
    void scoringNoticesATickOfWhichNoWordComes() {
        Scheduled schedule = Scheduled.named("silent").apply(Stack.forty("baseline/oracle", ""), "");
        schedule.measure();

        schedule.update("update scoring.monitor set due = now() - ?::interval where schedule = ?", "11 minutes");

        assertThat(schedule.awaitAlerts("run-missed open").get(0).summary()).contains("no word has come");
        schedule.measure();
        schedule.awaitAlerts("run-missed recovered");
    }

    @Test
    void ticksThatFailRaiseOneAlertWhichEndsWithTheSchedule() {
        Stack.Model model = stack.newModel();
        model.fake().failsAlways(Fault.BAD_REQUEST);
        Scheduled schedule = Scheduled.named("failing").apply(Stack.forty(model.name(), "limit: 3"), "");
        schedule.measure();

        // As if the operator had taken the model out of the models file.
        schedule.update(
                "update run.schedule set definition = replace(definition, ?, '\"gone\"') where name = ?",
                '"' + model.name() + '"');
        schedule.dueSince("1 second");

        assertThat(schedule.awaitTicks(FAILED, FAILED).get(1).cause()).contains("unknown model 'gone'");
        Api.body(schedule.remove());
        assertThat(schedule.awaitAlerts("run-failed schedule-changed").get(0).summary())
                .contains("every trial of " + model.name());
        assertThat(schedule.history("error_rate"))
                .extracting(HistoryPoint::value)
                .containsExactly(1.0);
        assertThat(Api.refusal(schedule.remove(), 404)).contains("unknown schedule 'failing'");
    }

    @Test
    void aScheduleThatCouldNotRunIsRefusedAndNotStored() {
        Scheduled schedule = Scheduled.named("refused");

        assertThat(Api.refusal(schedule.tryToApply(Stack.forty("m1x", ""), ""), 400))
                .contains("unknown model 'm1x'");
        assertThat(Api.refusal(schedule.tryToApply("{suite: custom, corpus: nowhere, subjects: [m1]}", ""), 400))
                .contains("unknown corpus 'nowhere'");
        assertThat(Api.refusal(api.post("schedules", Stack.forty("m1", "")), 400))
                .contains("this is a run spec");
        assertThat(Api.refusal(api.get("schedules/refused"), 404)).contains("unknown schedule");
        assertThat(Api.refusal(api.get("history/refused"), 404)).contains("unknown schedule");
    }
}
