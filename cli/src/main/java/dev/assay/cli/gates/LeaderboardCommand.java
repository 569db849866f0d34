package dev.assay.cli.gates;

import dev.assay.cli.api.Api;
import dev.assay.cli.api.Response;
import dev.assay.cli.io.Exit;
import dev.assay.cli.io.Terminal;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.Urls;
import dev.assay.contracts.comparison.Leaderboard;
import dev.assay.reports.Document;
import dev.assay.reports.LeaderboardReport;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "leaderboard", header = "Rank the subjects of a corpus's runs, with ties where the data can't tell.")
public final class LeaderboardCommand implements Callable<Integer> {
    private final Terminal terminal;
    private final Api api;

    @Parameters(paramLabel = "CORPUS", description = "A corpus's name or hash.")
    private String corpus;

    @Option(names = "--metric", paramLabel = "METRIC", description = Options.METRIC)
    private @Nullable String metric;

    @Option(
            names = "--like",
            paramLabel = "RUN",
            description = "Rank the runs that have this one's sample and scoring.")
    private @Nullable String like;

    @Option(names = "--scope", paramLabel = "SCOPE", description = Options.SCOPE)
    private @Nullable String scope;

    @Option(names = "--markdown", paramLabel = "FILE", description = Options.MARKDOWN)
    private @Nullable Path markdown;

    public LeaderboardCommand(Terminal terminal, Api api) {
        this.terminal = terminal;
        this.api = api;
    }

    @Override
    public Integer call() throws IOException {
        if (corpus.isBlank()) {
            throw new BadInput("CORPUS is empty; see ./assay corpus list");
        }
        String query = Urls.parameter("metric", metric) + Urls.parameter("like", like) + Urls.parameter("scope", scope);
        Response response =
                api.get("leaderboards/" + Urls.encode(corpus) + query.replaceFirst("^&", "?"), Options.LIMIT);
        Document report = LeaderboardReport.of(response.as(Leaderboard.class));
        Options.write(markdown, report.markdown());
        terminal.result(response.body(), report::text);
        return Exit.DONE;
    }
}
