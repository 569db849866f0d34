package dev.assay.cli.runs;

import dev.assay.cli.io.Exit;
import dev.assay.cli.io.Terminal;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "cancel", header = "Stop a run for good. The trials that have ended are kept.")
public final class CancelCommand implements Callable<Integer> {

    private final Terminal terminal;
    private final Runs runs;

    @Parameters(paramLabel = "RUN", description = Runs.REFERENCE)
    private String run;

    public CancelCommand(Terminal terminal, Runs runs) {
        this.terminal = terminal;
        this.runs = runs;
    }

    @Override
    public Integer call() throws IOException {
        Snapshot cancelled = runs.act(run, "cancel");
        terminal.result(cancelled.document(), () -> "Cancelled run " + cancelled.id());
        return Exit.DONE;
    }
}
