package dev.assay.cli.operations;

import dev.assay.cli.api.Api;
import dev.assay.cli.api.Response;
import dev.assay.cli.io.Exit;
import dev.assay.cli.io.Terminal;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.Json;
import dev.assay.contracts.deletion.Pruned;
import dev.assay.contracts.deletion.Pruning;
import dev.assay.reports.Text;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "prune",
        header = "Delete the runs and corpora that are older than you say.",
        description = "It keeps approved runs, corpora that you named, and all that is in use.")
public final class PruneCommand implements Callable<Integer> {
    private final Terminal terminal;
    private final Api api;

    @Option(names = "--runs", paramLabel = "AGE", description = "Runs that ended longer ago than such as 90d or 12h.")
    private @Nullable String runs;

    @Option(names = "--corpora", paramLabel = "AGE", description = "Corpora that were made longer ago than this.")
    private @Nullable String corpora;

    @Option(names = "--dry-run", description = "Only say what would be deleted.")
    private boolean dryRun;

    public PruneCommand(Terminal terminal, Api api) {
        this.terminal = terminal;
        this.api = api;
    }

    @Override
    public Integer call() throws IOException {
        if (runs == null && corpora == null) {
            throw new BadInput("give --runs AGE, --corpora AGE or both, such as --runs 90d");
        }
        Response response = api.post(
                "prunings",
                "application/json",
                BodyPublishers.ofString(Json.write(new Pruning(runs, corpora, dryRun))));
        Pruned pruned = response.as(Pruned.class);
        String summary = "%s runs: %s, corpora: %s"
                .formatted(
                        dryRun ? "Would delete" : "Deleted",
                        Text.count(pruned.runs().size()),
                        Text.count(pruned.corpora().size()));
        terminal.result(
                response.body(),
                () -> Stream.of(pruned.runs(), pruned.corpora(), List.of(summary))
                        .flatMap(List::stream)
                        .collect(Collectors.joining("\n")));
        return Exit.DONE;
    }
}
