package dev.assay.cli.studies;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.cli.api.Api;
import dev.assay.cli.api.Response;
import dev.assay.cli.io.Exit;
import dev.assay.cli.io.Terminal;
import dev.assay.contracts.Json;
import dev.assay.contracts.Names;
import dev.assay.contracts.Urls;
import dev.assay.contracts.source.StudyResult;
import dev.assay.reports.StudyReport;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "study",
        header = "Run a study of investors' logs. It needs no model.",
        description =
                "escalation asks whether beginning to research an asset causes a trade in it the next day. Without --trades it runs on a simulated study.")
public final class StudyCommand implements Callable<Integer> {
    private final Terminal terminal;
    private final Api api;

    @Parameters(paramLabel = "STUDY", description = "escalation.")
    private String study;

    @Option(names = "--trades", paramLabel = "NAME", description = "Imported logs, with views and research.")
    private @Nullable String trades;

    @Option(names = "--prices", paramLabel = "NAME", description = "Imported prices, to adjust for price moves.")
    private @Nullable String prices;

    @Option(names = "--personas", paramLabel = "N", description = "How many investors to take or simulate.")
    private @Nullable Integer personas;

    @Option(names = "--seed", paramLabel = "N", description = "Of the simulation.")
    private @Nullable Long seed;

    @Option(names = "--days", paramLabel = "N", description = "Trading days to simulate.")
    private @Nullable Integer days;

    @Option(names = "--effect", paramLabel = "CHANCE", description = "The effect to plant in the simulation.")
    private @Nullable Double effect;

    @Option(names = "--confounding", paramLabel = "CHANCE", description = "The confounding to plant in it.")
    private @Nullable Double confounding;

    public StudyCommand(Terminal terminal, Api api) {
        this.terminal = terminal;
        this.api = api;
    }

    @Override
    public Integer call() throws IOException {
        ObjectNode options = Json.object()
                .put("trades", trades)
                .put("prices", prices)
                .put("personas", personas)
                .put("seed", seed)
                .put("days", days)
                .put("effect", effect)
                .put("confounding", confounding);
        Response response = api.post(
                "studies/" + Urls.encode(Names.require("study", study)),
                "application/json",
                HttpRequest.BodyPublishers.ofString(Json.write(options)));
        StudyResult result = response.as(StudyResult.class);
        terminal.result(response.body(), () -> StudyReport.text(result));
        return Exit.DONE;
    }
}
