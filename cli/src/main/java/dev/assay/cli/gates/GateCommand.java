package dev.assay.cli.gates;

import dev.assay.cli.api.Api;
import dev.assay.cli.api.Response;
import dev.assay.cli.io.Terminal;
import dev.assay.contracts.Json;
import dev.assay.contracts.comparison.Gate;
import dev.assay.reports.GateReport;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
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

    @Mixin
    private final GateOptions options = new GateOptions();

    public GateCommand(Terminal terminal, Api api) {
        this.terminal = terminal;
        this.api = api;
    }

    @Override
    public Integer call() throws IOException {
        Response response = api.post(
                "gates", "application/json", HttpRequest.BodyPublishers.ofString(Json.write(options.requestFor(run))));
        Gate gate = response.as(Gate.class);
        options.write(gate);
        terminal.result(response.body(), GateReport.of(gate)::text);
        return GateOptions.exitStatus(gate.verdict());
    }
}
