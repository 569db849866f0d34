package dev.assay.cli.corpus;

import dev.assay.cli.api.Api;
import dev.assay.cli.io.CommandGroup;
import dev.assay.cli.io.Terminal;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.Urls;
import java.util.List;
import picocli.CommandLine.Command;

@Command(
        name = "corpus",
        header = "Build, list, export, import, audit and delete corpora.",
        synopsisSubcommandLabel = "COMMAND")
public final class CorpusCommand implements CommandGroup {
    static final String REFERENCE = "A corpus's name, its hash, or the first eight digits of that.";

    private final Terminal terminal;
    private final Api api;

    public CorpusCommand(Terminal terminal, Api api) {
        this.terminal = terminal;
        this.api = api;
    }

    @Override
    public List<Object> subcommands() {
        return List.of(
                new BuildCommand(terminal, api),
                new ListCorporaCommand(terminal, api),
                new ExportCorpusCommand(terminal, api),
                new ImportCorpusCommand(terminal, api),
                new AuditCommand(terminal, api),
                new DeleteCorpusCommand(terminal, api));
    }

    static String path(String reference) {
        // A server resolves dots in a path, and would answer for another route.
        if (reference.isBlank() || reference.matches("\\.\\.?")) {
            throw new BadInput("NAME must be a corpus's name or hash, not '" + reference + "'");
        }
        return "corpora/" + Urls.encode(reference);
    }
}
