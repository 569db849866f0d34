package dev.assay.cli.stack;

import dev.assay.cli.io.Exit;
import dev.assay.cli.io.Terminal;
import dev.assay.contracts.Json;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

@Command(name = "down", header = "Stop Assay. Its data stays.")
public final class DownCommand implements Callable<Integer> {

    private final Terminal terminal;
    private final LocalStack stack;

    public DownCommand(Terminal terminal, LocalStack stack) {
        this.terminal = terminal;
        this.stack = stack;
    }

    @Override
    public Integer call() throws IOException {
        boolean stopped = stack.down();
        terminal.result(
                Json.write(Map.of("stopped", stopped)),
                () -> stopped
                        ? "Stopped. The data stays in " + stack.home()
                        : "Nothing was running in " + stack.home());
        return Exit.DONE;
    }
}
