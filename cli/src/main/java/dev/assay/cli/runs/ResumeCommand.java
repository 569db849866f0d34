package dev.assay.cli.runs;

import dev.assay.cli.api.Response;
import dev.assay.cli.io.Exit;
import dev.assay.cli.io.Terminal;
import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Budget;
import dev.assay.contracts.run.Resumption;
import dev.assay.contracts.run.RunResult;
import dev.assay.reports.Spending;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "resume",
        header = "Go on with a paused run, or finish one that has ended with errors or stopped early.")
public final class ResumeCommand implements Callable<Integer> {
    private final Terminal terminal;
    private final Runs runs;

    @Parameters(paramLabel = "RUN", description = Runs.REFERENCE)
    private String run;

    @Option(
            names = "--budget",
            paramLabel = "TOTAL",
            converter = NewBudget.Reader.class,
            description =
                    "A new total, such as usd=30 or tokens=5000000. A bare number is in the unit of the run's budget.")
    private @Nullable NewBudget budget;

    @Option(
            names = {"--retry-errors", "--to-end"},
            description = "Start a new run that reuses this one's replies and makes every other call:"
                    + " those that failed, and those that a cancelled or stopped run never made.")
    private boolean retryErrors;

    @Option(names = "--wait", description = "Follow the run, and print its result.")
    private boolean wait;

    @Option(
            names = "--timeout",
            paramLabel = "TIME",
            converter = Timeout.class,
            description = "Implies --wait. " + Timeout.HELP)
    private @Nullable Duration timeout;

    @Mixin
    private final Consent consent = new Consent();

    public ResumeCommand(Terminal terminal, Runs runs) {
        this.terminal = terminal;
        this.runs = runs;
    }

    @Override
    public Integer call() throws IOException {
        RunResult before = runs.get(run).result();
        return retryErrors ? retry(before) : resume(before);
    }

    private int resume(RunResult before) throws IOException {
        Budget total = budget == null ? null : budget.replacing(before.budget(), before.spent());
        Snapshot after = runs.resume(before.run(), new Resumption(total, false));
        return report(after, "Resumed run " + after.id());
    }

    private int retry(RunResult before) throws IOException {
        Budget total = budget == null ? null : budget.ofNewRun(before.budget());
        String path = Runs.path(before.run());
        String body = Json.write(new Resumption(total, true));
        Response response = consent.startAfterEstimate(
                terminal,
                limit -> runs.api().post("estimates/" + path + "/retry", "application/json", body, limit),
                () -> runs.api().start(path + "/resume", "application/json", body));
        Snapshot after = Snapshot.of(response);
        String errors = before.stoppedEarly()
                ? "takes run " + before.run() + " to its end"
                : "repeats the errors of run " + before.run();
        if (!response.replayed()) {
            return report(after, "Started run " + after.id() + ", which " + errors);
        }
        if (after.result().state().hasEnded() && after.result().trials().error() > 0) {
            terminal.status("For the errors that are left, use ./assay resume " + after.id() + " --retry-errors");
        }
        return report(after, "Run " + after.id() + " already " + errors + ", so no other was started");
    }

    private int report(Snapshot after, String what) throws IOException {
        String news = what
                + Spending.budget(after.result())
                        .map(text -> "; budget: " + text)
                        .orElse("");
        if (wait || timeout != null) {
            terminal.status(news);
            return new Waiter(terminal, runs).finish(after, timeout);
        }
        terminal.result(after.document(), () -> news);
        if (!terminal.wantsJson()) {
            terminal.status("Follow it with ./assay wait " + after.id());
        }
        return Exit.DONE;
    }
}
