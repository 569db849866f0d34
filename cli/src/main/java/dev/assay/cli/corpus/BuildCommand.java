package dev.assay.cli.corpus;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.cli.api.Api;
import dev.assay.cli.api.Response;
import dev.assay.cli.io.Exit;
import dev.assay.cli.io.Terminal;
import dev.assay.cli.io.UserFiles;
import dev.assay.cli.runs.Consent;
import dev.assay.cli.runs.Runs;
import dev.assay.cli.runs.Snapshot;
import dev.assay.cli.runs.Timeout;
import dev.assay.cli.runs.Waiter;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.run.RunResult;
import dev.assay.contracts.run.RunState;
import dev.assay.reports.Report;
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
        name = "build",
        header = "Build a spec's corpus, and run no trials.",
        description = "The build has an id for show, wait, pause, resume and cancel. Ctrl-C leaves it going.")
final class BuildCommand implements Callable<Integer> {
    static final String BUILDS = "corpora/-/builds";

    private final Terminal terminal;
    private final Api api;

    @Parameters(paramLabel = "SPEC.yaml", description = "A run's spec. It needs no subjects.")
    private Path spec;

    @Option(names = "--timeout", paramLabel = "TIME", converter = Timeout.class, description = Timeout.HELP)
    private @Nullable Duration timeout;

    @Option(names = "--detach", description = "Print the build's id, and return at once.")
    private boolean detach;

    @Mixin
    private final Consent consent = new Consent();

    BuildCommand(Terminal terminal, Api api) {
        this.terminal = terminal;
        this.api = api;
    }

    @Override
    public Integer call() throws IOException {
        if (detach && timeout != null) {
            throw new BadInput("give --detach or --timeout, not both");
        }
        Response response = consent.post(terminal, api, "estimates/builds", BUILDS, UserFiles.read(spec));
        Snapshot started = Snapshot.of(response);
        terminal.status(Consent.started(response, "build " + started.id()));
        if (detach) {
            terminal.result(started.document(), started::id);
            return Exit.DONE;
        }
        Waiter waiter = new Waiter(terminal, new Runs(api));
        Snapshot build = waiter.follow(started, timeout);
        RunResult result = build.result();
        ObjectNode document = (ObjectNode) Runs.exactly(build.document());
        if (result.state() == RunState.SUCCEEDED) {
            document.put("items", result.progress().total());
        }
        terminal.result(document.toString(), () -> Report.of(result).text());
        if (result.state() == RunState.SUCCEEDED && !terminal.wantsJson()) {
            terminal.status("Run it with `corpus: %1$s` in a spec, or look into it with ./assay corpus audit %1$s"
                    .formatted(result.name()));
        }
        return waiter.verdict(build);
    }
}
