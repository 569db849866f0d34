package dev.assay.cli.external;

import dev.assay.cli.api.Api;
import dev.assay.cli.export.Spool;
import dev.assay.cli.io.Exit;
import dev.assay.cli.io.Terminal;
import dev.assay.cli.runs.Runs;
import dev.assay.contracts.Json;
import dev.assay.contracts.run.Prompt;
import dev.assay.contracts.run.PromptPage;
import dev.assay.reports.Text;
import java.io.IOException;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "prompts",
        header = "Write the prompts that await an external subject's replies to stdout, as JSONL.",
        description = "It waits until there are some, and writes none once nothing more will be asked."
                + " Add a reply to each line, and post the file with ./assay reply.")
public final class PromptsCommand implements Callable<Integer> {
    private final Terminal terminal;
    private final Api api;

    @Parameters(paramLabel = "RUN", description = Runs.REFERENCE)
    private String reference;

    @Option(names = "--subject", paramLabel = "NAME", description = OpenPrompts.SUBJECT)
    private @Nullable String subject;

    public PromptsCommand(Terminal terminal, Api api) {
        this.terminal = terminal;
        this.api = api;
    }

    @Override
    public Integer call() throws IOException {
        OpenPrompts prompts = new OpenPrompts(api, terminal, subject);
        PromptPage page = prompts.firstAfter(
                reference,
                first -> first.state() == PromptPage.State.PREPARING
                        || (first.state() == PromptPage.State.OPEN
                                && first.items().isEmpty()));
        if (page.state() == PromptPage.State.DONE) {
            terminal.status("Run " + page.run() + " asks nothing more. See its result with ./assay wait " + page.run());
        }
        // Spooled, so that a failure halfway leaves no file that passes for all the prompts.
        try (Spool spool = new Spool()) {
            for (; page.next() != null; page = prompts.page(page.run(), page.next())) {
                for (Prompt prompt : page.items()) {
                    spool.add(Text.safeJson(Json.write(prompt)));
                }
            }
            if (page.state() == PromptPage.State.PAUSED) {
                return terminal.fail(
                        Exit.PAUSED, "run " + page.run() + " has paused; see why with ./assay show " + page.run());
            }
            if (terminal.wantsJson()) {
                spool.writeJoined("{\"items\":[", "]}\n", terminal.stream());
            } else {
                spool.writeLines(terminal.stream());
            }
        }
        return Exit.DONE;
    }
}
