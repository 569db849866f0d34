package dev.assay.cli.runs;

import dev.assay.cli.api.Response;
import dev.assay.cli.io.Exit;
import dev.assay.cli.io.Terminal;
import dev.assay.contracts.run.Replay;
import dev.assay.reports.Text;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "replay",
        header = "Publish a run's events on the public topics again.",
        description = "They keep their ids, so a subscriber that has seen them drops them.")
public final class ReplayCommand implements Callable<Integer> {
    private final Terminal terminal;
    private final Runs runs;

    @Parameters(paramLabel = "RUN", description = Runs.REFERENCE)
    private String run;

    public ReplayCommand(Terminal terminal, Runs runs) {
        this.terminal = terminal;
        this.runs = runs;
    }

    @Override
    public Integer call() throws IOException {
        Response response =
                runs.api().post(Runs.path(run) + "/replay", "application/json", HttpRequest.BodyPublishers.noBody());
        Replay replay = response.as(Replay.class);
        terminal.result(
                response.body(),
                () -> "Published the events of run %s again: scores %s, metrics %s, runs %s"
                        .formatted(
                                replay.run(),
                                Text.count(replay.scores()),
                                Text.count(replay.metrics()),
                                Text.count(replay.runs())));
        return Exit.DONE;
    }
}
