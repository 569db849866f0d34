package dev.assay.cli.gates;

import dev.assay.cli.io.Exit;
import dev.assay.cli.io.UserFiles;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.Documents;
import dev.assay.contracts.comparison.Gate;
import dev.assay.contracts.comparison.GateRequest;
import dev.assay.contracts.comparison.GateSpec;
import dev.assay.contracts.comparison.Policy;
import dev.assay.contracts.comparison.Scope;
import dev.assay.contracts.comparison.Verdict;
import dev.assay.reports.Differences;
import dev.assay.reports.GateReport;
import dev.assay.reports.Junit;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that {@code gate} and {@code run --gate} share. */
public final class GateOptions {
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

    @Option(names = "--scope", paramLabel = "SCOPE", description = Options.SCOPE)
    private @Nullable String scope;

    public static int exitStatus(Verdict verdict) {
        return switch (verdict) {
            case GO -> Exit.DONE;
            case NO_GO -> Exit.NO_GO;
            case INCONCLUSIVE -> Exit.INCONCLUSIVE;
        };
    }

    public boolean areGiven() {
        return commonItems
                || writesFiles()
                || Stream.of(against, metric, margin, maxErrors, policy, scope).anyMatch(Objects::nonNull);
    }

    public boolean writesFiles() {
        return junit != null || markdown != null;
    }

    GateRequest requestFor(String run) {
        return new GateRequest(
                run,
                against,
                policy(Policy.DEFAULT),
                commonItems,
                policy == null ? null : policy.toString(),
                Scope.parse(scope));
    }

    /** What is given here takes the place of what a spec's own gate says. */
    public GateSpec over(GateSpec written, @Nullable Long seed) {
        return new GateSpec(
                against == null ? written.against() : against,
                policy(written.policyOrDefault()),
                scope == null ? written.scope() : Scope.parse(scope),
                commonItems ? Boolean.TRUE : written.commonItems(),
                seed == null ? written.seed() : seed);
    }

    public void write(Gate gate) throws IOException {
        Options.write(junit, junit(gate));
        Options.write(markdown, GateReport.of(gate).markdown());
    }

    private Policy policy(Policy otherwise) {
        boolean oneCheck = metric != null || margin != null;
        BadInput.refuseIf(oneCheck && policy != null, "give --policy, or --metric and --margin, not both");
        Policy written = policy == null
                ? otherwise
                : Documents.read(Documents.parse(UserFiles.read(policy), "policy"), Policy.class, "policy");
        return new Policy(
                oneCheck ? List.of(Policy.Rule.of(metric, margin)) : written.checks(),
                maxErrors == null ? written.maxErrors() : maxErrors);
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
