package dev.assay.cli.demo;

import dev.assay.cli.api.Endpoint;
import dev.assay.cli.io.Exit;
import dev.assay.cli.io.Terminal;
import dev.assay.cli.runs.Runs;
import dev.assay.cli.runs.Snapshot;
import dev.assay.cli.runs.Waiter;
import dev.assay.cli.sources.Sources;
import dev.assay.reports.Report;
import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;

@Command(
        name = "demo",
        header = "Start Assay, run every suite in small, and print the results.",
        description = "Runs the specs in examples/. They need no model, key or data of yours.")
public final class DemoCommand implements Callable<Integer> {
    private static final String NEXT = """
            Assay is still running. Next:
              ./assay runs                       list these runs
              ./assay export NAME@latest         see every prompt, answer and score
              ./assay up --models models.yaml    add your models; start from examples/models.yaml
              ./assay run SPEC.yaml              test them: copy an example, and name them in its subjects
              ./assay down                       stop; the data stays""";

    private final Terminal terminal;
    private final Endpoint endpoint;
    private final Sources sources;
    private final Runs runs;

    public DemoCommand(Terminal terminal, Endpoint endpoint, Sources sources, Runs runs) {
        this.terminal = terminal;
        this.endpoint = endpoint;
        this.sources = sources;
        this.runs = runs;
    }

    @Override
    public Integer call() throws IOException {
        if (endpoint.isLocal()) {
            terminal.status(
                    "Assay is up at " + endpoint.stack().up(null, List.of()).url());
        }
        Waiter waiter = new Waiter(terminal, runs);
        List<Snapshot> ended = new ArrayList<>();
        for (Snapshot started : submitExamples()) {
            Snapshot run = waiter.follow(started, null);
            terminal.print("\n" + Report.of(run.result()).text() + "\n");
            ended.add(run);
        }
        terminal.result(
                ended.stream().map(Snapshot::document).collect(Collectors.joining(",", "{\"runs\":[", "]}")),
                () -> NEXT);
        return ended.stream().mapToInt(waiter::verdict).max().orElse(Exit.DONE);
    }

    private List<Snapshot> submitExamples() throws IOException {
        URI bundled = URI.create(
                Objects.requireNonNull(getClass().getResource("/examples")).toString());
        try (FileSystem jar = FileSystems.newFileSystem(bundled, Map.of())) {
            List<Snapshot> started = new ArrayList<>();
            for (Examples.Example example : new Examples(jar.getPath("/examples")).all()) {
                for (Examples.Source source : example.sources()) {
                    sources.upload(source.kind(), source.name(), Map.of("file", source.files()), "");
                }
                Snapshot run = runs.submit(example.spec());
                terminal.status("Started run " + run.id() + " (" + run.result().name() + ")");
                started.add(run);
            }
            return started;
        }
    }
}
