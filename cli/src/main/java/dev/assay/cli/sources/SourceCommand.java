package dev.assay.cli.sources;

import com.fasterxml.jackson.core.type.TypeReference;
import dev.assay.cli.api.Api;
import dev.assay.cli.api.Response;
import dev.assay.cli.io.Exit;
import dev.assay.cli.io.Terminal;
import dev.assay.contracts.Names;
import dev.assay.contracts.Page;
import dev.assay.contracts.Urls;
import dev.assay.contracts.deletion.Copy;
import dev.assay.contracts.deletion.DeletedSource;
import dev.assay.contracts.source.SourceInfo;
import dev.assay.contracts.source.SourceKind;
import dev.assay.reports.Table;
import dev.assay.reports.Text;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "source", header = "List and delete what was imported.", synopsisSubcommandLabel = "COMMAND")
public final class SourceCommand {
    private final Terminal terminal;
    private final Api api;

    public SourceCommand(Terminal terminal, Api api) {
        this.terminal = terminal;
        this.api = api;
    }

    static final class Chosen {
        @Parameters(index = "0", paramLabel = "KIND", description = "As it was imported, such as dataset or trades.")
        private String kind = "";

        @Parameters(index = "1", paramLabel = "NAME", description = "The source's name.")
        private String name = "";

        @Option(names = "--version", paramLabel = "N", description = "Only this version, and not all of them.")
        private @Nullable Integer version;
    }

    @Command(name = "list", header = "List every version of every source.")
    int list() throws IOException {
        Response response = api.get("sources");
        List<SourceInfo> sources =
                response.as(new TypeReference<Page<SourceInfo>>() {}).items();
        Table table = new Table("kind", "name", ">version", "imported", "holds");
        sources.forEach(source -> table.row(
                source.kind().word(),
                source.name(),
                Integer.toString(source.version()),
                Text.minute(source.importedAt()),
                source.summary()));
        terminal.result(
                response.body(),
                () -> sources.isEmpty() ? "No sources. See ./assay import --help" : table.text(Integer.MAX_VALUE));
        return Exit.DONE;
    }

    @Command(
            name = "delete",
            header = "Delete a source for good, and say what still holds copies of it.",
            description = "Corpora and runs that were made from it stay, until you run the commands that this prints.")
    int delete(@Mixin Chosen source) throws IOException {
        Response response = api.delete(SourceKind.named(source.kind).path() + "/"
                + Urls.encode(Names.require("name", source.name))
                + (source.version == null ? "" : "?version=" + source.version));
        DeletedSource deleted = response.as(DeletedSource.class);
        terminal.result(response.body(), () -> headline(deleted) + "\n\n" + text(deleted.copies()));
        return Exit.DONE;
    }

    @Command(name = "copies", header = "Say what holds copies of a source, deleted or not. It changes nothing.")
    int copies(@Mixin Chosen source) throws IOException {
        Response response = api.get("sources/-/copies?kind=" + Urls.encode(source.kind)
                + Urls.parameter("name", source.name) + Urls.parameter("version", source.version));
        List<Copy> copies = response.as(new TypeReference<Page<Copy>>() {}).items();
        terminal.result(response.body(), () -> text(copies));
        return Exit.DONE;
    }

    private static String headline(DeletedSource deleted) {
        return "Deleted %s '%s', version%s %s."
                        .formatted(
                                deleted.kind().word(),
                                deleted.name(),
                                deleted.versions().size() == 1 ? "" : "s",
                                deleted.versions().stream().map(String::valueOf).collect(Collectors.joining(", ")))
                + (deleted.latest() == null ? "" : " The name stands for version " + deleted.latest() + ".");
    }

    private static String text(List<Copy> copies) {
        String commands = copies.stream()
                .flatMap(copy -> copy.commands().stream())
                .map(command -> "\n  " + command)
                .collect(Collectors.joining());
        return copies.stream()
                        .map(copy -> "\n  " + copy.holder() + ": " + copy.kept())
                        .collect(Collectors.joining("", "What may still hold copies, and for how long:", "\n\n"))
                + (commands.isEmpty()
                        ? "No corpus or run that is left was made from it."
                        : "To remove them, in this order:" + commands);
    }
}
