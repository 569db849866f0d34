package dev.assay.cli.operations;

import dev.assay.cli.api.Api;
import dev.assay.cli.api.Response;
import dev.assay.cli.io.Exit;
import dev.assay.cli.io.Terminal;
import dev.assay.contracts.status.Status;
import dev.assay.reports.Table;
import dev.assay.reports.Text;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;

@Command(
        name = "status",
        header = "Show each stage's health and backlog.",
        description = "The exit status is 1 unless every stage and server is up.")
public final class StatusCommand implements Callable<Integer> {
    private final Terminal terminal;
    private final Api api;

    public StatusCommand(Terminal terminal, Api api) {
        this.terminal = terminal;
        this.api = api;
    }

    @Override
    public Integer call() throws IOException {
        Response response = api.get("status");
        Status status = response.as(Status.class);
        terminal.result(response.body(), () -> text(status));
        if (!status.outagesOrNone().isEmpty()) {
            api.remedy().ifPresent(terminal::status);
        }
        return status.healthy() ? Exit.DONE : Exit.FAILED;
    }

    private static String text(Status status) {
        Table table = new Table("stage", "health", ">replicas", ">backlog", "most of it on");
        for (Status.Stage stage : status.stages()) {
            Map<String, Long> backlog = stage.backlog();
            table.row(
                    stage.name(),
                    stage.health().name().toLowerCase(Locale.ROOT),
                    Text.count(stage.replicas()),
                    Text.count(
                            backlog.values().stream().mapToLong(Long::longValue).sum()),
                    backlog.entrySet().stream()
                            .filter(topic -> topic.getValue() > 0)
                            .max(Map.Entry.comparingByValue())
                            .map(Map.Entry::getKey)
                            .orElse(""));
        }
        List<String> lines = new ArrayList<>();
        status.outagesOrNone().forEach(outage -> lines.add("Outage: " + Text.line(outage)));
        if (!status.stages().isEmpty()) {
            lines.addAll(List.of(table.text(Integer.MAX_VALUE), ""));
        }
        if (!status.runs().isEmpty()) {
            lines.add(Stream.of("building", "running", "paused")
                    .map(state -> Text.count(status.runs().getOrDefault(state, 0L)) + " " + state)
                    .collect(Collectors.joining(", ", "Runs: ", "")));
            lines.add("Dead letters: " + Text.count(status.deadLetters())
                    + (status.deadLetters() > 0 ? "; see ./assay dead-letters list" : ""));
        }
        status.stages().stream()
                .flatMap(stage -> stage.troubles().stream())
                .distinct()
                .forEach(trouble -> lines.add("Trouble: " + Text.line(trouble)));
        return String.join("\n", lines);
    }
}
