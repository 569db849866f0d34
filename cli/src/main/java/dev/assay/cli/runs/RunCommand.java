package dev.assay.cli.runs;

import dev.assay.cli.api.Response;
import dev.assay.cli.io.Exit;
import dev.assay.cli.io.Terminal;
import dev.assay.cli.io.UserFiles;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.run.Estimate;
import dev.assay.reports.EstimateReport;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "run",
        header = "Run a spec, and print its result.",
        description = "The run's id and progress go to stderr, and the result to stdout. Ctrl-C leaves the run going.")
public final class RunCommand implements Callable<Integer> {

    private final Terminal terminal;
    private final Runs runs;

    @Parameters(paramLabel = "SPEC.yaml", description = "What to run; see examples/convfinre.yaml.")
    private Path spec;

    @Option(names = "--detach", description = "Print the run's id, and return at once.")
    private boolean detach;

    @Option(names = "--dry-run", description = "Print the trials, tokens and cost to expect, and call nothing.")
    private boolean dryRun;

    @Option(names = "--timeout", paramLabel = "TIME", converter = Timeout.class, description = Timeout.HELP)
    private @Nullable Duration timeout;

    @Mixin
    private final Consent consent = new Consent();

    public RunCommand(Terminal terminal, Runs runs) {
        this.terminal = terminal;
        this.runs = runs;
    }

    @Override
    public Integer call() throws IOException {
        if (detach && timeout != null) {
            throw new BadInput("give --detach or --timeout, not both");
        }
        String text = UserFiles.read(spec);
        if (dryRun) {
            Response response = runs.estimate(text);
            Estimate estimate = response.as(Estimate.class);
            terminal.result(response.body(), () -> EstimateReport.text(estimate));
            return Exit.DONE;
        }
        Response response = consent.post(terminal, runs.api(), "estimates?quick=true", "runs", text);
        Snapshot run = Snapshot.of(response);
        terminal.status(Consent.started(response, "run " + run.id()));
        if (detach) {
            terminal.result(run.document(), run::id);
            return Exit.DONE;
        }
        return new Waiter(terminal, runs).finish(run, timeout);
    }
}
