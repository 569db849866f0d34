package dev.assay.cli.runs;

import com.fasterxml.jackson.core.type.TypeReference;
import dev.assay.cli.api.Response;
import dev.assay.cli.io.Exit;
import dev.assay.cli.io.Terminal;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.Page;
import dev.assay.contracts.run.RunSummary;
import dev.assay.contracts.run.TrialCounts;
import dev.assay.reports.Table;
import dev.assay.reports.Text;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "runs", header = "List runs, newest first.")
public final class ListCommand implements Callable<Integer> {

    private final Terminal terminal;
    private final Runs runs;

    @Option(
            names = "--limit",
            paramLabel = "N",
            defaultValue = "50",
            description = "How many to list; ${DEFAULT-VALUE} by default.")
    private int limit;

    @Option(names = "--after", paramLabel = "NEXT", description = "Go on from where an earlier listing ended.")
    private @Nullable String after;

    public ListCommand(Terminal terminal, Runs runs) {
        this.terminal = terminal;
        this.runs = runs;
    }

    @Override
    public Integer call() throws IOException {
        BadInput.requireAtLeast("--limit", limit, 1);
        Response response = runs.list(limit, after);
        Page<RunSummary> page = response.as(new TypeReference<Page<RunSummary>>() {});
        terminal.result(
                response.body(),
                () -> page.items().isEmpty()
                        ? "No runs. Try ./assay run examples/convfinre.yaml"
                        : table(page.items()));
        if (page.next() != null && !terminal.wantsJson()) {
            terminal.status("There are older runs: ./assay runs --after " + page.next());
        }
        return Exit.DONE;
    }

    private static String table(List<RunSummary> runs) {
        Table table = new Table("run", "name", "suite", "state", ">trials", ">errors", "started", "by");
        for (RunSummary run : runs) {
            TrialCounts trials = run.trials();
            table.row(
                    run.run(),
                    run.name(),
                    run.suite(),
                    run.state().word()
                            + (run.verdict() == null ? "" : ", " + run.verdict().word())
                            + (run.stoppedEarly() ? " (sample)" : ""),
                    Text.count(trials.ended()) + "/" + Text.count(trials.total()),
                    Text.count(trials.error()),
                    Text.minute(run.createdAt()),
                    Objects.requireNonNullElse(run.startedBy(), ""));
        }
        // Never wrapped, so that an id can be copied and a line can be searched for.
        return table.text(Integer.MAX_VALUE);
    }
}
