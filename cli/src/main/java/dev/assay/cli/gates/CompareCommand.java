package dev.assay.cli.gates;

import dev.assay.cli.api.Api;
import dev.assay.cli.api.Response;
import dev.assay.cli.io.Exit;
import dev.assay.cli.io.Terminal;
import dev.assay.contracts.Urls;
import dev.assay.contracts.comparison.Comparison;
import dev.assay.reports.ComparisonReport;
import dev.assay.reports.Document;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "compare",
        header = "Compare two runs, subjects or variants, paired by item.",
        description = "Differences are the first minus the second.")
public final class CompareCommand implements Callable<Integer> {
    private final Terminal terminal;
    private final Api api;

    @Parameters(index = "0", paramLabel = "RUN", description = Options.SIDE)
    private String run;

    @Parameters(index = "1", paramLabel = "OTHER", description = "What to compare it with, written likewise.")
    private String against;

    @Option(names = "--metric", paramLabel = "METRIC", description = "For the slices and items. " + Options.METRIC)
    private @Nullable String metric;

    @Option(names = "--common-items", description = Options.COMMON)
    private boolean commonItems;

    @Option(
            names = "--changed",
            paramLabel = "N",
            defaultValue = "5",
            description = "How many changed items to list each way; 5 by default.")
    private int changed;

    @Option(names = "--scope", paramLabel = "SCOPE", description = Options.SCOPE)
    private @Nullable String scope;

    @Option(names = "--markdown", paramLabel = "FILE", description = Options.MARKDOWN)
    private @Nullable Path markdown;

    public CompareCommand(Terminal terminal, Api api) {
        this.terminal = terminal;
        this.api = api;
    }

    @Override
    public Integer call() throws IOException {
        Response response = api.get(
                "comparisons?commonItems=" + commonItems + "&changed=" + changed + Urls.parameter("run", run)
                        + Urls.parameter("against", against) + Urls.parameter("metric", metric)
                        + Urls.parameter("scope", scope),
                Options.LIMIT);
        Document report = ComparisonReport.of(response.as(Comparison.class));
        Options.write(markdown, report.markdown());
        terminal.result(response.body(), report::text);
        return Exit.DONE;
    }
}
