package dev.assay.cli.runs;

import dev.assay.cli.api.Unavailable;
import dev.assay.cli.gates.GateOptions;
import dev.assay.cli.io.Exit;
import dev.assay.cli.io.ProgressBar;
import dev.assay.cli.io.Terminal;
import dev.assay.contracts.run.GatedRun;
import dev.assay.contracts.run.RunResult;
import dev.assay.contracts.run.RunState;
import dev.assay.reports.Spending;
import dev.assay.servers.Waiting;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Follows a run until it needs no more waiting for. Leaving early never stops the run. */
public record Waiter(Terminal terminal, Runs runs) {
    private static final Duration OUTAGE_LIMIT = Duration.ofMinutes(10);
    private static final long SHORTEST_PAUSE_MS = 100;
    private static final long LONGEST_PAUSE_MS = 1000;

    /** Follows a run, prints it, and returns the exit status. */
    int finish(Snapshot start, @Nullable Duration timeout) throws IOException {
        Snapshot run = follow(start, timeout);
        run.print(terminal);
        return verdict(run);
    }

    /** Returns the run when it has ended or paused, or as it last was when the time ran out. */
    public Snapshot follow(Snapshot start, @Nullable Duration timeout) throws IOException {
        Thread onInterrupt =
                new Thread(() -> terminal.fail(Exit.INTERRUPTED, "stopped waiting; " + advice(start.id())));
        Runtime.getRuntime().addShutdownHook(onInterrupt);
        try {
            return poll(start, timeout == null ? Long.MAX_VALUE : timeout.toMillis());
        } finally {
            Runtime.getRuntime().removeShutdownHook(onInterrupt);
        }
    }

    /** The exit status for a run that has been followed. Unless it succeeded, says why on stderr. */
    public int verdict(Snapshot run) {
        String cause = run.result().cause() == null ? "" : ": " + run.result().cause();
        Optional<GatedRun> gate = Optional.ofNullable(run.result().gate());
        return switch (run.result().state()) {
            case SUCCEEDED ->
                gate.map(GatedRun::verdict).map(GateOptions::exitStatus).orElse(Exit.DONE);
            case FAILED ->
                terminal.fail(
                        gate.map(GatedRun::refusal).isPresent() ? Exit.BAD_INPUT : Exit.FAILED,
                        "run " + run.id() + " failed" + cause);
            case CANCELLED -> terminal.fail(Exit.FAILED, "run " + run.id() + " was cancelled");
            case PAUSED ->
                terminal.fail(Exit.PAUSED, "run " + run.id() + " has paused" + cause + "; " + wayOn(run.result()));
            case BUILDING, RUNNING -> terminal.fail(Exit.FAILED, "timed out; " + advice(run.id()));
        };
    }

    private Snapshot poll(Snapshot start, long timeoutMs) throws IOException {
        ProgressBar bar = new ProgressBar(terminal, Instant::now);
        long began = System.nanoTime();
        Snapshot run = start;
        Duration outage = Duration.ZERO;
        List<String> told = List.of();
        while (isUnderWay(run.result().state())) {
            long now = System.nanoTime();
            long elapsedMs = TimeUnit.NANOSECONDS.toMillis(now - began);
            long leftMs = timeoutMs - elapsedMs;
            if (leftMs <= 0) {
                break;
            }
            long pauseMs = Math.max(SHORTEST_PAUSE_MS, Math.min(LONGEST_PAUSE_MS, elapsedMs / 10));
            Waiting.pause(Duration.ofMillis(Math.min(leftMs, pauseMs)));
            try {
                run = runs.get(run.id(), Duration.ofMillis(Math.max(2_000, Math.min(leftMs, 30_000))));
                told = tell(run.result().waiting(), told);
                outage = Duration.ZERO;
                bar.update(
                        run.result().state().word(),
                        run.result().progress(),
                        Spending.soFar(run.result()).orElse(""));
            } catch (Unavailable e) {
                if (outage.isZero()) {
                    terminal.status("Still waiting, though " + e.getMessage());
                }
                outage = outage.plusNanos(System.nanoTime() - now);
                if (outage.compareTo(OUTAGE_LIMIT) > 0) {
                    throw new IOException(e.getMessage() + ", and then ./assay wait " + run.id(), e);
                }
            }
        }
        return run;
    }

    /** Says why calls wait, once for as long as each cause lasts. */
    private List<String> tell(List<String> causes, List<String> told) {
        causes.stream().filter(cause -> !told.contains(cause)).forEach(cause -> terminal.status("Waiting: " + cause));
        return causes;
    }

    private static String wayOn(RunResult run) {
        boolean overBudget = run.budget() != null && String.valueOf(run.cause()).contains("the budget of");
        return "go on with ./assay resume " + run.run() + (overBudget ? " --budget TOTAL" : "");
    }

    private static boolean isUnderWay(RunState state) {
        return !state.hasEnded() && state != RunState.PAUSED;
    }

    private static String advice(String id) {
        return "the run goes on: follow it with ./assay wait " + id + ", or stop it with ./assay cancel " + id;
    }
}
