package dev.assay.cli.schedules;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.cli.api.Api;
import dev.assay.cli.api.Response;
import dev.assay.cli.io.Exit;
import dev.assay.cli.io.Terminal;
import dev.assay.contracts.Json;
import dev.assay.contracts.Names;
import dev.assay.contracts.Page;
import dev.assay.contracts.Urls;
import dev.assay.contracts.alert.Alert;
import dev.assay.contracts.alert.Change;
import dev.assay.contracts.alert.Delivery;
import dev.assay.reports.Table;
import dev.assay.reports.Text;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "alerts",
        header = "List the schedules' open alerts, newest first.",
        synopsisSubcommandLabel = "[COMMAND]")
public final class AlertsCommand implements Callable<Integer> {
    private static final String ID = "The alert's id, as ./assay alerts lists it.";
    private static final int WIDTH = 116;

    private final Terminal terminal;
    private final Api api;

    @Option(names = "--all", description = "List those that have been cleared too.")
    private boolean all;

    @Option(names = "--schedule", paramLabel = "NAME", description = "List only this schedule's.")
    private @Nullable String schedule;

    @Mixin
    private final Paging paging = new Paging();

    public AlertsCommand(Terminal terminal, Api api) {
        this.terminal = terminal;
        this.api = api;
    }

    @Override
    public Integer call() throws IOException {
        Response response = api.get(
                "alerts?" + paging.query() + (all ? "" : "&state=raised") + Urls.parameter("schedule", schedule));
        Page<Alert> page = response.as(new TypeReference<Page<Alert>>() {});
        terminal.result(
                response.body(),
                () -> page.items().isEmpty()
                        ? (all ? "No alerts." : "No open alerts.")
                        : page.items().stream().map(AlertsCommand::text).collect(Collectors.joining("\n\n")));
        return paging.offerMore(page, terminal);
    }

    @Command(name = "show", header = "Show an alert, and how far its webhooks have got.")
    int show(@Parameters(paramLabel = "ALERT", description = ID) String id) throws IOException {
        Alert alert = api.get(path(id)).as(Alert.class);
        List<Delivery> deliveries = api.get(path(id) + "/deliveries").as(new TypeReference<List<Delivery>>() {});
        terminal.result(
                Json.write(((ObjectNode) Json.tree(alert)).set("deliveries", Json.tree(deliveries))),
                () -> text(alert) + comparison(alert) + (deliveries.isEmpty() ? "" : "\n\n" + table(deliveries)));
        return Exit.DONE;
    }

    @Command(name = "accept", header = "Clear an alert, and take the new level or model version as the reference.")
    int accept(@Parameters(paramLabel = "ALERT", description = ID) String id) throws IOException {
        Response response = api.post(path(id) + "/accept", "application/json", BodyPublishers.noBody());
        Alert alert = response.as(Alert.class);
        terminal.result(response.body(), () -> text(alert));
        return Exit.DONE;
    }

    private static String path(String id) {
        return "alerts/" + Urls.encode(Names.require("alert", id));
    }

    private static String text(Alert alert) {
        return alert.alert() + "  " + alert.schedule() + "  " + alert.kind().word() + "  raised "
                + Text.minute(alert.raisedAt())
                + (alert.clearedAt() == null ? "" : ", cleared " + Text.minute(alert.clearedAt()))
                + Text.wrap(Text.line(alert.summary()), WIDTH).stream().collect(Collectors.joining("\n  ", "\n  ", ""));
    }

    private static String comparison(Alert alert) {
        Change change = alert.evidence().change();
        if (change == null || !change.paired()) {
            return "";
        }
        String cell = ":" + alert.subject() + ":" + alert.variant();
        return "\n\nTo see which items changed: ./assay compare "
                + alert.evidence().run() + cell + " " + change.referenceRuns().get(0) + cell;
    }

    private static String table(List<Delivery> deliveries) {
        Table table = new Table("webhook", "event", "state", ">attempts", "next", "trouble");
        for (Delivery delivery : deliveries) {
            table.row(
                    delivery.webhook(),
                    delivery.sequence() == 1 ? "raised" : "cleared",
                    Json.tree(delivery.state()).asText(),
                    Text.count(delivery.attempts()),
                    delivery.next() == null ? "" : Text.minute(delivery.next()),
                    Objects.toString(delivery.trouble(), ""));
        }
        return table.text(WIDTH);
    }
}
