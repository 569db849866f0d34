package dev.assay.cli.corpus;

import dev.assay.cli.api.Api;
import dev.assay.cli.api.Response;
import dev.assay.cli.io.Exit;
import dev.assay.cli.io.Terminal;
import dev.assay.contracts.deletion.DeletedCorpus;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "delete", header = "Delete a corpus that no run or schedule uses, with all its names.")
final class DeleteCorpusCommand implements Callable<Integer> {
    private final Terminal terminal;
    private final Api api;

    @Parameters(paramLabel = "NAME", description = CorpusCommand.REFERENCE)
    private String corpus;

    DeleteCorpusCommand(Terminal terminal, Api api) {
        this.terminal = terminal;
        this.api = api;
    }

    @Override
    public Integer call() throws IOException {
        Response response = api.delete(CorpusCommand.path(corpus));
        DeletedCorpus deleted = response.as(DeletedCorpus.class);
        terminal.result(response.body(), () -> "Deleted corpus " + deleted.corpus());
        return Exit.DONE;
    }
}
