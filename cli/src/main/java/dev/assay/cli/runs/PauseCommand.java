package dev.assay.cli.runs;

import dev.assay.cli.io.Exit;
import dev.assay.cli.io.Terminal;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "pause", header = "Hold a run until it is resumed. The calls that it has sent finish.")
public final class PauseCommand implements Callable<Integer> {
    private final Terminal terminal;
    private final Runs runs;

    @Parameters(paramLabel = "RUN", description = Runs.REFERENCE)
    private String run;

    public PauseCommand(Terminal terminal, Runs runs) {
        this.terminal = terminal;
        this.runs = runs;
    }

    @Override
    public Integer call() throws IOException {
        Snapshot paused = runs.act(run, "pause");
        terminal.result(
                paused.document(), () -> "Paused run " + paused.id() + "; go on with ./assay resume " + paused.id());
        return Exit.DONE;
    }
}
