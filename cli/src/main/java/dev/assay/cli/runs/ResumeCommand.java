package dev.assay.cli.runs;

import dev.assay.cli.io.Exit;
import dev.assay.cli.io.Terminal;
import dev.assay.cli.report.Spending;
import dev.assay.contracts.inference.Budget;
import dev.assay.contracts.inference.Usage;
import dev.assay.contracts.run.Resumption;
import dev.assay.contracts.run.RunResult;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "resume", header = "Go on with a paused run, or repeat the errors of one that has ended.")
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
            names = "--retry-errors",
            description = "Start a new run that reuses this one's replies and repeats its failed calls.")
    private boolean retryErrors;

    @Option(names = "--wait", description = "Follow the run, and print its result.")
    private boolean wait;

    @Option(
            names = "--timeout",
            paramLabel = "TIME",
            converter = Timeout.class,
            description = "Implies --wait. " + Timeout.HELP)
    private @Nullable Duration timeout;

    public ResumeCommand(Terminal terminal, Runs runs) {
        this.terminal = terminal;
        this.runs = runs;
    }

    @Override
    public Integer call() throws IOException {
        RunResult before = runs.get(run).result();
        Usage spent = retryErrors ? Usage.NONE : before.spent();
        Budget total = budget == null ? null : budget.replacing(before.budget(), spent);
        Snapshot after = runs.resume(before.run(), new Resumption(total, retryErrors));
        String news = (retryErrors
                        ? "Started run " + after.id() + ", which repeats the errors of run " + before.run()
                        : "Resumed run " + after.id())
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
