package dev.assay.cli.corpus;

import com.fasterxml.jackson.core.type.TypeReference;
import dev.assay.cli.api.Api;
import dev.assay.cli.io.Exit;
import dev.assay.cli.io.Terminal;
import dev.assay.contracts.Json;
import dev.assay.contracts.Page;
import dev.assay.contracts.Urls;
import dev.assay.contracts.corpus.CorpusInfo;
import dev.assay.contracts.run.RunSummary;
import dev.assay.reports.Table;
import dev.assay.reports.Text;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

@Command(name = "list", header = "List corpora, newest first, and the builds that have not ended.")
final class ListCorporaCommand implements Callable<Integer> {
    private static final int HASH_CHARS = "sha256:".length() + 12;

    private final Terminal terminal;
    private final Api api;

    ListCorporaCommand(Terminal terminal, Api api) {
        this.terminal = terminal;
        this.api = api;
    }

    @Override
    public Integer call() throws IOException {
        List<CorpusInfo> corpora = all("corpora", new TypeReference<Page<CorpusInfo>>() {});
        List<RunSummary> builds = all(BuildCommand.BUILDS, new TypeReference<Page<RunSummary>>() {});
        terminal.result(
                Json.write(new Listing(corpora, builds)),
                () -> (corpora.isEmpty()
                                ? "No corpora. Try ./assay corpus build examples/convfinre.yaml"
                                : frozen(corpora))
                        + (builds.isEmpty() ? "" : "\n\n" + unfinished(builds)));
        return Exit.DONE;
    }

    private <T> List<T> all(String path, TypeReference<Page<T>> type) throws IOException {
        Page<T> page = api.get(path).as(type);
        List<T> all = new ArrayList<>(page.items());
        for (String next = page.next(); next != null; next = page.next()) {
            page = api.get(path + "?after=" + Urls.encode(next)).as(type);
            all.addAll(page.items());
        }
        return all;
    }

    private static String frozen(List<CorpusInfo> corpora) {
        Table table = new Table("names", "corpus", "suite", ">items", "synthetic", "created");
        corpora.forEach(corpus -> table.row(
                corpus.names().isEmpty() ? "-" : String.join(", ", corpus.names()),
                corpus.corpus().substring(0, HASH_CHARS),
                corpus.manifest().suite(),
                Text.count(corpus.items()),
                corpus.manifest().synthetic() ? "yes" : "no",
                Text.minute(corpus.createdAt())));
        return table.text(Integer.MAX_VALUE);
    }

    private static String unfinished(List<RunSummary> builds) {
        Table table = new Table("build", "name", "suite", "state", "started");
        builds.forEach(build -> table.row(
                build.run(), build.name(), build.suite(), build.state().word(), Text.minute(build.createdAt())));
        return table.text(Integer.MAX_VALUE);
    }

    record Listing(List<CorpusInfo> items, List<RunSummary> builds) {}
}
