package dev.assay.cli.corpus;

import dev.assay.cli.api.Api;
import dev.assay.cli.api.Response;
import dev.assay.cli.io.Exit;
import dev.assay.cli.io.Terminal;
import dev.assay.cli.sources.EncodingOption;
import dev.assay.cli.sources.Sources;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.Names;
import dev.assay.contracts.Urls;
import dev.assay.contracts.corpus.CorpusInfo;
import dev.assay.reports.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "import",
        header = "Import a corpus that was exported.",
        description = "Every hash in the file is checked. If it is refused, nothing is stored.")
final class ImportCorpusCommand implements Callable<Integer> {
    private static final int CREATED = 201;

    private final Terminal terminal;
    private final Api api;

    @Parameters(paramLabel = "FILE", description = "What ./assay corpus export wrote.")
    private Path file;

    @Option(names = "--name", paramLabel = "NAME", description = "What to call it, in place of the name in the file.")
    private @Nullable String name;

    @Mixin
    private EncodingOption encoding;

    ImportCorpusCommand(Terminal terminal, Api api) {
        this.terminal = terminal;
        this.api = api;
    }

    @Override
    public Integer call() throws IOException {
        if (Files.isDirectory(file)) {
            throw new BadInput(file + " is a folder, not a file");
        }
        String query = name == null ? "" : "?name=" + Urls.encode(Names.require("name", name));
        Response response =
                new Sources(terminal, api).upload(encoding.addTo("corpora" + query), Map.of("file", List.of(file)));
        CorpusInfo corpus = response.as(CorpusInfo.class);
        terminal.result(
                response.body(),
                () -> "%s %s%s: %s items of %s%s"
                        .formatted(
                                response.status() == CREATED ? "Imported" : "Already here:",
                                corpus.corpus(),
                                corpus.names().isEmpty()
                                        ? ""
                                        : " as '" + corpus.names().get(0) + "'",
                                Text.count(corpus.items()),
                                corpus.manifest().suite(),
                                corpus.manifest().synthetic() ? ", synthetic" : ""));
        return Exit.DONE;
    }
}
