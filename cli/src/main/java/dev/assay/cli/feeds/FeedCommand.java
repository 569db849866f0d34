package dev.assay.cli.feeds;

import com.fasterxml.jackson.core.type.TypeReference;
import dev.assay.cli.api.Api;
import dev.assay.cli.api.Response;
import dev.assay.cli.io.Exit;
import dev.assay.cli.io.Terminal;
import dev.assay.contracts.Json;
import dev.assay.contracts.Names;
import dev.assay.contracts.Urls;
import dev.assay.contracts.market.FeedInfo;
import dev.assay.reports.Table;
import dev.assay.reports.Text;
import java.io.IOException;
import java.math.BigDecimal;
import java.net.http.HttpRequest;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "feed",
        header = "Start, stop or list the market feeds of the models file.",
        description = "A running feed publishes bars and news on assay.market.bars and assay.market.news.",
        synopsisSubcommandLabel = "COMMAND")
public final class FeedCommand {
    private final Terminal terminal;
    private final Api api;

    public FeedCommand(Terminal terminal, Api api) {
        this.terminal = terminal;
        this.api = api;
    }

    @Command(name = "start", header = "Start a feed. A stopped replay goes on, and a finished one begins again.")
    int start(
            @Parameters(paramLabel = "NAME", description = "Its name under feeds in the models file.") String name,
            @Option(
                            names = "--speed",
                            paramLabel = "N",
                            description =
                                    "For a replay or a synthetic feed: market seconds to a real one. By default a bar a second.")
                    @Nullable
                    Double speed)
            throws IOException {
        return act(name, "start" + (speed == null ? "" : "?speed=" + speed));
    }

    @Command(name = "stop", header = "Stop a feed. It keeps its place and what it has stored.")
    int stop(@Parameters(paramLabel = "NAME", description = "Its name under feeds in the models file.") String name)
            throws IOException {
        return act(name, "stop");
    }

    @Command(name = "list", header = "List the feeds, with how far each has come and what holds it up.")
    int list() throws IOException {
        Response response = api.get("feeds");
        List<FeedInfo> feeds = response.as(new TypeReference<List<FeedInfo>>() {});
        terminal.result(
                response.body(),
                () -> feeds.isEmpty() ? "No feeds. Try ./assay up --models examples/feeds.yaml" : table(feeds));
        return Exit.DONE;
    }

    private int act(String name, String action) throws IOException {
        Response response = api.post(
                "feeds/" + Urls.encode(Names.require("feed name", name)) + "/" + action,
                "application/json",
                HttpRequest.BodyPublishers.noBody());
        FeedInfo feed = response.as(FeedInfo.class);
        terminal.result(response.body(), () -> table(List.of(feed)));
        return Exit.DONE;
    }

    private static String table(List<FeedInfo> feeds) {
        Table table = new Table("feed", "kind", "state", "time (UTC)", ">speed", ">symbols", ">bars", ">news");
        DateTimeFormatter minute =
                DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm", Locale.ROOT).withZone(ZoneOffset.UTC);
        StringBuilder troubles = new StringBuilder();
        for (FeedInfo feed : feeds) {
            table.row(
                    feed.name(),
                    Json.tree(feed.kind()).asText(),
                    Json.tree(feed.state()).asText(),
                    feed.now().equals(Instant.EPOCH) ? "" : minute.format(feed.now()),
                    feed.speed() == null
                            ? ""
                            : BigDecimal.valueOf(feed.speed())
                                    .stripTrailingZeros()
                                    .toPlainString(),
                    Text.count(feed.symbols().size()),
                    Text.count(feed.bars()),
                    Text.count(feed.news()));
            if (feed.trouble() != null) {
                troubles.append("\n").append(Text.line(feed.name() + ": " + feed.trouble()));
            }
        }
        return table.text(Integer.MAX_VALUE) + (troubles.isEmpty() ? "" : "\n" + troubles);
    }
}
