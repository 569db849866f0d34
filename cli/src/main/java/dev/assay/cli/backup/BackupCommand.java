package dev.assay.cli.backup;

import dev.assay.cli.io.Exit;
import dev.assay.cli.io.Terminal;
import dev.assay.contracts.BadInput;
import dev.assay.reports.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "backup", header = "Save all of Assay's data to one file, while it runs.", description = Database.HELP)
public final class BackupCommand implements Callable<Integer> {
    private final Terminal terminal;
    private final Database database;

    @Parameters(paramLabel = "FILE", description = "A new file, such as assay.zip.")
    private Path file;

    public BackupCommand(Terminal terminal, Database database) {
        this.terminal = terminal;
        this.database = database;
    }

    @Override
    public Integer call() throws IOException {
        if (Files.exists(file)) {
            throw new BadInput(file + " exists, and a backup replaces nothing");
        }
        Path folder = Objects.requireNonNull(file.toAbsolutePath().getParent());
        if (!Files.isDirectory(folder) || !Files.isWritable(folder)) {
            throw new BadInput("cannot write to the folder " + folder);
        }
        Contents saved = database.with(new BackupFile(file)::save);
        terminal.result(saved.summary(file), () -> "Saved " + Text.count(saved.rows()) + " rows to " + file);
        return Exit.DONE;
    }
}
