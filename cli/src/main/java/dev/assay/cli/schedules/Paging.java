package dev.assay.cli.schedules;

import dev.assay.cli.io.Exit;
import dev.assay.cli.io.Terminal;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.Page;
import dev.assay.contracts.Urls;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of a listing that comes a page at a time. */
final class Paging {
    @Option(
            names = "--limit",
            paramLabel = "N",
            defaultValue = "60",
            description = "How many rows to list; ${DEFAULT-VALUE} by default.")
    private int limit;

    @Option(names = "--after", paramLabel = "NEXT", description = "Go on from where an earlier listing ended.")
    private @Nullable String after;

    String query() {
        BadInput.requireAtLeast("--limit", limit, 1);
        return "limit=" + limit + Urls.parameter("after", after);
    }

    /** Gives the exit status. */
    int offerMore(Page<?> page, Terminal terminal) {
        if (page.next() != null && !terminal.wantsJson()) {
            terminal.status("There are older ones: add --after " + page.next());
        }
        return Exit.DONE;
    }
}
