package dev.assay.cli.runs;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.cli.api.Response;
import dev.assay.cli.gates.GateOptions;
import dev.assay.cli.io.Exit;
import dev.assay.cli.io.Terminal;
import dev.assay.cli.io.UserFiles;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.Documents;
import dev.assay.contracts.Json;
import dev.assay.contracts.comparison.GateSpec;
import dev.assay.contracts.run.Estimate;
import dev.assay.contracts.run.GatedRun;
import dev.assay.reports.EstimateReport;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "run",
        header = "Run a spec, and print its result.",
        description = "The run's id and progress go to stderr, and the result to stdout. Ctrl-C leaves the run going.")
public final class RunCommand implements Callable<Integer> {

    private final Terminal terminal;
    private final Runs runs;

    @Parameters(paramLabel = "SPEC.yaml", description = "What to run; see examples/convfinre.yaml.")
    private Path spec;

    @Option(names = "--detach", description = "Print the run's id, and return at once.")
    private boolean detach;

    @Option(names = "--dry-run", description = "Print the trials, tokens and cost to expect, and call nothing.")
    private boolean dryRun;

    @Option(names = "--timeout", paramLabel = "TIME", converter = Timeout.class, description = Timeout.HELP)
    private @Nullable Duration timeout;

    @Option(
            names = "--gate",
            description =
                    "Judge the run as it goes, stop at the verdict, and exit as gate does. It takes gate's options.")
    private boolean gate;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "For the order of a gated run's items; by default a fresh one.")
    private @Nullable Long seed;

    @Mixin
    private final GateOptions gateOptions = new GateOptions();

    @Mixin
    private final Consent consent = new Consent();

    public RunCommand(Terminal terminal, Runs runs) {
        this.terminal = terminal;
        this.runs = runs;
    }

    @Override
    public Integer call() throws IOException {
        if (detach && timeout != null) {
            throw new BadInput("give --detach or --timeout, not both");
        }
        BadInput.refuseIf(
                detach && gateOptions.writesFiles(), "--junit and --markdown need the verdict, so leave out --detach");
        String text = withGate(UserFiles.read(spec));
        if (dryRun) {
            Response response = runs.estimate(text);
            Estimate estimate = response.as(Estimate.class);
            terminal.result(response.body(), () -> EstimateReport.text(estimate));
            return Exit.DONE;
        }
        Response response = consent.post(terminal, runs.api(), "estimates?quick=true", "runs", text);
        Snapshot run = Snapshot.of(response);
        terminal.status(Consent.started(response, "run " + run.id()));
        if (detach) {
            terminal.result(run.document(), run::id);
            return Exit.DONE;
        }
        Waiter waiter = new Waiter(terminal, runs);
        Snapshot ended = waiter.follow(run, timeout);
        ended.print(terminal);
        GatedRun gated = ended.result().gate();
        if (gated != null && gated.result() != null) {
            gateOptions.write(gated.result());
        }
        return waiter.verdict(ended);
    }

    private String withGate(String text) {
        if (!gate && seed == null && !gateOptions.areGiven()) {
            return text;
        }
        ObjectNode tree = (ObjectNode) Documents.parse(text, "spec");
        BadInput.refuseIf(
                !gate && !tree.hasNonNull("gate"), "--seed and the options of gate are for a gated run; add --gate");
        GateSpec written =
                Documents.read(tree.hasNonNull("gate") ? tree.get("gate") : Json.object(), GateSpec.class, "spec.gate");
        return Json.write(tree.set("gate", Json.tree(gateOptions.over(written, seed))));
    }
}
