package dev.assay.cli.external;

import dev.assay.cli.io.Exit;
import dev.assay.cli.io.Terminal;
import dev.assay.cli.runs.Runs;
import dev.assay.cli.sources.EncodingOption;
import dev.assay.cli.sources.Sources;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.Json;
import dev.assay.contracts.run.PromptPage;
import dev.assay.contracts.run.Receipt;
import dev.assay.reports.Text;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "reply",
        header = "Post an external subject's replies to a run, to be scored.",
        description = "Each row has a prompt's item, variant, repeat and turn, and a reply or an error."
                + " Posting a file twice does no harm. If a row is refused, nothing is stored.")
public final class ReplyCommand implements Callable<Integer> {
    private final Terminal terminal;
    private final Sources sources;

    @Parameters(index = "0", paramLabel = "RUN", description = Runs.REFERENCE)
    private String reference;

    @Parameters(index = "1..*", paramLabel = "FILE", description = "JSONL, JSON, CSV, Parquet or Excel; or folders.")
    private List<Path> files = List.of();

    @Option(names = "--subject", paramLabel = "NAME", description = "Whose replies they are, whatever the rows say.")
    private @Nullable String subject;

    @Option(names = "--close", description = "No more will come: each prompt without a reply fails, and the run ends.")
    private boolean close;

    @Mixin
    private EncodingOption encoding;

    public ReplyCommand(Terminal terminal, Sources sources) {
        this.terminal = terminal;
        this.sources = sources;
    }

    @Override
    public Integer call() throws IOException {
        if (files.isEmpty() && !close) {
            throw new BadInput("give a file of replies, or --close");
        }
        OpenPrompts prompts = new OpenPrompts(sources.api(), terminal, subject);
        String run = prompts.firstAfter(reference, page -> page.state() == PromptPage.State.PREPARING)
                .run();
        Receipt receipt = files.isEmpty()
                ? close(prompts, run)
                : sources.upload(encoding.addTo(prompts.route(run, "replies/files")), Map.of("file", files))
                        .as(Receipt.class);
        if (close && !files.isEmpty()) {
            close(prompts, run);
        }
        terminal.result(Json.write(receipt), () -> counts(receipt) + advice(receipt));
        return Exit.DONE;
    }

    private Receipt close(OpenPrompts prompts, String run) throws IOException {
        return sources.api()
                .post(prompts.route(run, "replies/close"), "application/json", HttpRequest.BodyPublishers.noBody())
                .as(Receipt.class);
    }

    private String counts(Receipt receipt) {
        return files.isEmpty()
                ? ""
                : "Replies: accepted " + Text.count(receipt.accepted())
                        + (receipt.repeated() == 0 ? "" : ", posted before " + Text.count(receipt.repeated()))
                        + (receipt.unneeded() == 0 ? "" : ", not needed " + Text.count(receipt.unneeded()))
                        + Text.remarks(receipt.remarks())
                        + ".\n";
    }

    private String advice(Receipt receipt) {
        String run = receipt.run();
        String missing = receipt.missing() == 0
                ? ""
                : "Prompts without a reply: " + Text.count(receipt.missing()) + ", such as that of item "
                        + receipt.firstMissing() + ".\n";
        if (close) {
            return missing + "The replies are closed. See the result with ./assay wait " + run;
        }
        return receipt.missing() == 0
                ? "Get any further turns with ./assay prompts " + run + ", and the result with ./assay wait " + run
                : missing + "Get them with ./assay prompts " + run + ", or give them up with ./assay reply " + run
                        + " --close";
    }
}
