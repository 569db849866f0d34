package dev.assay.cli.operations;

import dev.assay.cli.api.Api;
import dev.assay.cli.api.Response;
import dev.assay.cli.io.Exit;
import dev.assay.cli.io.Terminal;
import dev.assay.cli.runs.Runs;
import dev.assay.contracts.deletion.DeletedRun;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "delete",
        header = "Delete an ended run for good, with its trials, scores and metrics.",
        description = "Its corpus stays, and so does a schedule's history.")
public final class DeleteCommand implements Callable<Integer> {
    private final Terminal terminal;
    private final Api api;

    @Parameters(paramLabel = "RUN", description = Runs.REFERENCE)
    private String run;

    @Option(names = "--force", description = "Even if it is the approved run of its name, which then has none.")
    private boolean force;

    public DeleteCommand(Terminal terminal, Api api) {
        this.terminal = terminal;
        this.api = api;
    }

    @Override
    public Integer call() throws IOException {
        Response response = api.delete(Runs.path(run) + "?force=" + force);
        DeletedRun deleted = response.as(DeletedRun.class);
        terminal.result(response.body(), () -> "Deleted run " + deleted.run());
        return Exit.DONE;
    }
}
