package dev.assay.cli.access;

import com.fasterxml.jackson.core.type.TypeReference;
import dev.assay.cli.api.Api;
import dev.assay.cli.api.Response;
import dev.assay.cli.io.Exit;
import dev.assay.cli.io.Terminal;
import dev.assay.contracts.Page;
import dev.assay.contracts.Urls;
import dev.assay.contracts.access.AuditEntry;
import dev.assay.reports.Table;
import dev.assay.reports.Text;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "audit", header = "List who started, changed or deleted what, newest first.")
public final class ChangesCommand implements Callable<Integer> {
    private final Terminal terminal;
    private final Api api;

    @Option(names = "--who", paramLabel = "NAME", description = "Only this user's changes.")
    private @Nullable String who;

    @Option(
            names = "--about",
            paramLabel = "TEXT",
            description = "Only those to this run's id, or with this in the path.")
    private @Nullable String about;

    @Option(names = "--limit", paramLabel = "N", description = "At most so many entries; 50 by default.")
    private int limit = 50;

    @Option(names = "--after", paramLabel = "NEXT", description = "Go on to older entries.")
    private @Nullable String after;

    public ChangesCommand(Terminal terminal, Api api) {
        this.terminal = terminal;
        this.api = api;
    }

    @Override
    public Integer call() throws IOException {
        Response response = api.get("audit?limit=" + limit + Urls.parameter("who", who) + Urls.parameter("about", about)
                + Urls.parameter("after", after));
        Page<AuditEntry> page = response.as(new TypeReference<Page<AuditEntry>>() {});
        terminal.result(response.body(), () -> page.items().isEmpty() ? "No changes." : table(page.items()));
        if (page.next() != null && !terminal.wantsJson()) {
            terminal.status("For older entries, add --after " + page.next());
        }
        return Exit.DONE;
    }

    private static String table(List<AuditEntry> entries) {
        Table table = new Table("time", "who", "request", "outcome", "target");
        for (AuditEntry entry : entries) {
            table.row(
                    Text.minute(entry.at()),
                    entry.who(),
                    entry.method() + " " + entry.path(),
                    outcome(entry.status()),
                    Objects.requireNonNullElse(entry.target(), ""));
        }
        return table.text(Integer.MAX_VALUE);
    }

    private static String outcome(@Nullable Integer status) {
        if (status == null) {
            return "unknown";
        }
        return switch (status / 100) {
            case 2 -> "done";
            case 4 -> (status == 403 ? "not allowed" : "refused") + " (" + status + ")";
            default -> "failed (" + status + ")";
        };
    }
}
