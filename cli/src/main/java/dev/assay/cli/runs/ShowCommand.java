package dev.assay.cli.runs;

import dev.assay.cli.io.Exit;
import dev.assay.cli.io.Terminal;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "show", header = "Print a run's result, or how far it is.")
public final class ShowCommand implements Callable<Integer> {

    private final Terminal terminal;
    private final Runs runs;

    @Parameters(paramLabel = "RUN", description = Runs.REFERENCE)
    private String run;

    public ShowCommand(Terminal terminal, Runs runs) {
        this.terminal = terminal;
        this.runs = runs;
    }

    @Override
    public Integer call() throws IOException {
        runs.get(run).print(terminal);
        return Exit.DONE;
    }
}
