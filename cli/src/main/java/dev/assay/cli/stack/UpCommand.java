package dev.assay.cli.stack;

import dev.assay.cli.io.Exit;
import dev.assay.cli.io.Terminal;
import dev.assay.contracts.Json;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "up",
        header = "Start Assay in the background, and return when it is ready.",
        description = "Starts whatever is not running of Kafka, PostgreSQL, Redis and the services, on loopback."
                + " If Assay is up, applies changed models, keys and settings, and a new build.")
public final class UpCommand implements Callable<Integer> {

    private final Terminal terminal;
    private final LocalStack stack;

    @Option(
            names = "--models",
            paramLabel = "FILE",
            description = "The models that runs can name; see examples/models.yaml. The path is remembered.")
    private @Nullable Path models;

    @Option(
            names = "--forget",
            paramLabel = "SETTING",
            description = "Drop a variable that the home remembers, such as ASSAY_RETENTION_RUNS. With `access`, drop"
                    + " every ASSAY_AUTH_ one, so that everyone on this machine is an admin.")
    private List<String> forget = new ArrayList<>();

    public UpCommand(Terminal terminal, LocalStack stack) {
        this.terminal = terminal;
        this.stack = stack;
    }

    @Override
    public Integer call() throws IOException {
        LocalStack.Ready ready = stack.up(models, forget);
        terminal.result(
                Json.write(ready),
                () -> "url    %s\nkafka  %s\npid    %d".formatted(ready.url(), ready.kafka(), ready.pid()));
        return Exit.DONE;
    }
}
