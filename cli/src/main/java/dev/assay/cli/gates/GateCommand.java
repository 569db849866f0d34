package dev.assay.cli.gates;

import dev.assay.cli.api.Api;
import dev.assay.cli.api.Response;
import dev.assay.cli.io.Exit;
import dev.assay.cli.io.Terminal;
import dev.assay.cli.io.UserFiles;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.Documents;
import dev.assay.contracts.Json;
import dev.assay.contracts.comparison.Gate;
import dev.assay.contracts.comparison.GateRequest;
import dev.assay.contracts.comparison.Policy;
import dev.assay.reports.Differences;
import dev.assay.reports.Document;
import dev.assay.reports.GateReport;
import dev.assay.reports.Junit;
import java.io.IOException;
import java.io.StringWriter;
import java.net.http.HttpRequest;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "gate",
        header = "Say whether a run may ship: go, no-go or inconclusive.",
        description = "The exit status is 0 for go, 3 for no-go and 4 for inconclusive.")
public final class GateCommand implements Callable<Integer> {
    private final Terminal terminal;
    private final Api api;

    @Parameters(paramLabel = "RUN", description = Options.SIDE)
    private String run;

    @Option(names = "--against", paramLabel = "RUN", description = "The run to beat; by default NAME@approved.")
    private @Nullable String against;

    @Option(names = "--metric", paramLabel = "METRIC", description = Options.METRIC)
    private @Nullable String metric;

    @Option(
            names = "--margin",
            paramLabel = "X",
            description = "The loss to tolerate, in the metric's unit: 0.02 is two points.")
    private @Nullable Double margin;

    @Option(
            names = "--max-errors",
            paramLabel = "SHARE",
            description = "The share of trials that may be errors; 0.02 by default.")
    private @Nullable Double maxErrors;

    @Option(
            names = "--policy",
            paramLabel = "FILE",
            description = "Several checks, in YAML, in place of --metric and --margin.")
    private @Nullable Path policy;

    @Option(names = "--common-items", description = Options.COMMON)
    private boolean commonItems;

    @Option(names = "--junit", paramLabel = "FILE", description = "Also write it to this file, as JUnit XML.")
    private @Nullable Path junit;

    @Option(names = "--markdown", paramLabel = "FILE", description = Options.MARKDOWN)
    private @Nullable Path markdown;

    public GateCommand(Terminal terminal, Api api) {
        this.terminal = terminal;
        this.api = api;
    }

    @Override
    public Integer call() throws IOException {
        GateRequest request =
                new GateRequest(run, against, policy(), commonItems, policy == null ? null : policy.toString());
        Response response =
                api.post("gates", "application/json", HttpRequest.BodyPublishers.ofString(Json.write(request)));
        Gate gate = response.as(Gate.class);
        Document report = GateReport.of(gate);
        Options.write(junit, junit(gate));
        Options.write(markdown, report.markdown());
        terminal.result(response.body(), report::text);
        return switch (gate.verdict()) {
            case GO -> Exit.DONE;
            case NO_GO -> Exit.NO_GO;
            case INCONCLUSIVE -> Exit.INCONCLUSIVE;
        };
    }

    private Policy policy() {
        if (policy == null) {
            return new Policy(List.of(Policy.Rule.of(metric, margin)), maxErrors);
        }
        if (metric != null || margin != null) {
            throw new BadInput("give --policy, or --metric and --margin, not both");
        }
        Policy written = Documents.read(Documents.parse(UserFiles.read(policy), "policy"), Policy.class, "policy");
        return maxErrors == null ? written : new Policy(written.checks(), maxErrors);
    }

    /** An inconclusive check is an error and not a skipped case, which most pipelines would show as green. */
    private static String junit(Gate gate) throws IOException {
        List<Junit.Case> cases = gate.checks().stream()
                .map(check -> new Junit.Case(
                        check.run().name() + ":" + check.run().subject() + ":"
                                + check.run().variant(),
                        GateReport.name(check),
                        switch (check.verdict()) {
                            case GO -> Junit.Result.PASSED;
                            case NO_GO -> Junit.Result.FAILURE;
                            case INCONCLUSIVE -> Junit.Result.ERROR;
                        },
                        check.verdict().word() + ": " + check.reason(),
                        Differences.title(check.run(), check.against()) + ": " + GateReport.evidence(check)))
                .toList();
        Junit.Counts counts = new Junit.Counts();
        cases.forEach(counts::add);
        StringWriter xml = new StringWriter();
        Junit.write(xml, "assay gate", counts, cases.stream());
        return xml.toString();
    }
}
