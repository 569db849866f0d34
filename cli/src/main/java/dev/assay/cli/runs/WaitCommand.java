package dev.assay.cli.runs;

import dev.assay.cli.io.Terminal;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "wait", header = "Wait for a run to end or pause, and print its result.")
public final class WaitCommand implements Callable<Integer> {

    private final Terminal terminal;
    private final Runs runs;

    @Parameters(paramLabel = "RUN", description = Runs.REFERENCE)
    private String run;

    @Option(names = "--timeout", paramLabel = "TIME", converter = Timeout.class, description = Timeout.HELP)
    private @Nullable Duration timeout;

    public WaitCommand(Terminal terminal, Runs runs) {
        this.terminal = terminal;
        this.runs = runs;
    }

    @Override
    public Integer call() throws IOException {
        return new Waiter(terminal, runs).finish(runs.get(run), timeout);
    }
}
