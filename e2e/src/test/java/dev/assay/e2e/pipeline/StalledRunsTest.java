package dev.assay.e2e.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.contracts.run.RunResult;
import dev.assay.contracts.run.RunState;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Sizes and faults that could leave a run waiting for ever. */
class StalledRunsTest {
    private final Stack stack = Stack.shared();
    private final Api api = stack.api;

    @Test
    void aPortfolioWindowOfSixHundredStepsIsPlayedToItsEnd() {
        RunResult run =
                api.run("{name: long-window, suite: portfolio, generate: {steps: 600}, subjects: [baseline/cash]}");

        assertThat(run.trials().scored()).isOne();
        assertThat(api.export(run.run()).get(0).messages()).hasSizeGreaterThanOrEqualTo(2 * 600);
        assertThat(Api.metric(run, "baseline/buy-and-hold", "default", "total_return")
                        .value())
                .isNotNull()
                .isNotZero();
    }

    @Test
    void aFaultThatATimerKeepsMeetingPausesItsRunUntilItIsMended() {
        api.importTexts(
                "datasets", "jinxed", Map.of("rows.jsonl", "{\"input\": \"a jinxed question\", \"target\": \"1\"}"));
        String run;
        stack.tables().execute("""
                create function run.is_jinxed(text) returns boolean language sql
                return (select name = 'jinxed' from run.run where id = $1);
                alter table run.trial_page add constraint jinx check (not run.is_jinxed(run)) not valid""");
        try {
            run = api.submit("{name: jinxed, suite: custom, generate: {dataset: jinxed}, subjects: [baseline/oracle]}");
            RunResult paused = api.settled(run);

            assertThat(paused.state()).isEqualTo(RunState.PAUSED);
            assertThat(paused.cause()).contains("Assay failed on this run", "jinx");
        } finally {
            stack.tables().execute("drop function run.is_jinxed cascade");
        }

        api.command(run, "resume", "");
        assertThat(api.succeeded(run).trials().scored()).isOne();
    }

    @Test
    void aSpecThatNoRecordCouldCarryIsRefused() {
        assertThat(Api.refusal(
                        api.post(
                                "runs",
                                Stack.forty("baseline/oracle", "scoring: {x: %s}".formatted("x".repeat(132_000)))),
                        400))
                .contains("scoring may take at most 128 KiB");
        assertThat(Api.refusal(
                        api.post(
                                "runs",
                                Stack.forty(
                                        "baseline/oracle",
                                        "variants: [{name: a, x: %s}]".formatted("x".repeat(922_000)))),
                        400))
                .contains("at most 900 KiB");
    }
}
