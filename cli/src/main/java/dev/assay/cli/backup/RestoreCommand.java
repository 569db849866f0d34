package dev.assay.cli.backup;

import dev.assay.cli.io.Exit;
import dev.assay.cli.io.Terminal;
import dev.assay.contracts.BadInput;
import dev.assay.reports.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "restore",
        header = "Load a backup into an installation that is up and empty.",
        description = Database.HELP)
public final class RestoreCommand implements Callable<Integer> {
    private final Terminal terminal;
    private final Database database;

    @Parameters(paramLabel = "FILE", description = "What ./assay backup wrote.")
    private Path file;

    @Option(
            names = "--without-tokens",
            description = "Load a protected installation's backup into a home where everyone is an admin.")
    private boolean withoutTokens;

    public RestoreCommand(Terminal terminal, Database database) {
        this.terminal = terminal;
        this.database = database;
    }

    @Override
    public Integer call() throws IOException {
        if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
            throw new BadInput("there is no file " + file + " that can be read");
        }
        boolean refuseProtected = !withoutTokens && database.isOpenToAll();
        Contents restored = database.with(connection -> new BackupFile(file).restore(connection, refuseProtected));
        terminal.result(
                restored.summary(file),
                () -> "Restored " + Text.count(restored.rows()) + " rows, as of " + Text.minute(restored.madeAt())
                        + ". Runs that were under way go on by themselves.");
        return Exit.DONE;
    }
}
