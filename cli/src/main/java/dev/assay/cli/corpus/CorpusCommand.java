package dev.assay.cli.corpus;

import dev.assay.cli.api.Api;
import dev.assay.cli.io.Terminal;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.Urls;
import picocli.CommandLine;
import picocli.CommandLine.Command;

@Command(
        name = "corpus",
        header = "Build, list, export, import, audit and delete corpora.",
        synopsisSubcommandLabel = "COMMAND")
public final class CorpusCommand {
    static final String REFERENCE = "A corpus's name, its hash, or the first eight digits of that.";

    private CorpusCommand() {}

    public static CommandLine of(Terminal terminal, Api api) {
        return new CommandLine(new CorpusCommand())
                .addSubcommand(new BuildCommand(terminal, api))
                .addSubcommand(new ListCorporaCommand(terminal, api))
                .addSubcommand(new ExportCorpusCommand(terminal, api))
                .addSubcommand(new ImportCorpusCommand(terminal, api))
                .addSubcommand(new AuditCommand(terminal, api))
                .addSubcommand(new DeleteCorpusCommand(terminal, api));
    }

    static String path(String reference) {
        // A server resolves dots in a path, and would answer for another route.
        if (reference.isBlank() || reference.matches("\\.\\.?")) {
            throw new BadInput("NAME must be a corpus's name or hash, not '" + reference + "'");
        }
        return "corpora/" + Urls.encode(reference);
    }
}
