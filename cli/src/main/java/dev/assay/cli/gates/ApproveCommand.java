package dev.assay.cli.gates;

import dev.assay.cli.io.Exit;
import dev.assay.cli.io.Terminal;
import dev.assay.cli.runs.Runs;
import dev.assay.cli.runs.Snapshot;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "approve", header = "Make a run the one to beat: NAME@approved, which gate uses by default.")
public final class ApproveCommand implements Callable<Integer> {
    private final Terminal terminal;
    private final Runs runs;

    @Parameters(paramLabel = "RUN", description = Runs.REFERENCE)
    private String run;

    public ApproveCommand(Terminal terminal, Runs runs) {
        this.terminal = terminal;
        this.runs = runs;
    }

    @Override
    public Integer call() throws IOException {
        Snapshot approved = runs.act(run, "approve");
        terminal.result(approved.document(), approved::asApproved);
        return Exit.DONE;
    }
}
