package dev.assay.e2e.speed;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.run.RunResult;
import dev.assay.servers.Daemon;
import dev.assay.servers.Home;
import dev.assay.servers.LocalServers;
import dev.assay.servers.Ports;
import dev.assay.testkit.Installation;
import dev.assay.testkit.Repository;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A local stack of its own, driven by {@code ./assay} as a user drives it, with a heap of 1 GB. */
final class BenchStack {
    private static final List<String> DAEMONS = List.of("services", "kafka", "postgres", "redis");

    private final Path work;
    private final Home home;
    private final Map<String, String> environment;
    private String kafka = "";

    /** {@code ./assay import} and {@code ./assay run}, each from its start to its end. */
    record Commands(Timed imported, Timed ran) {
        double peakMebibytes() {
            return Math.max(imported.peakMebibytes(), ran.peakMebibytes());
        }
    }

    BenchStack(Path work) {
        this.work = work;
        home = new Home(work.resolve("home"));
        environment = Map.of(
                "ASSAY_HOME",
                home.root().toString(),
                "ASSAY_PORT",
                Integer.toString(Ports.free()),
                "JAVA_TOOL_OPTIONS",
                "-Xmx1g");
    }

    Timed up(String models) throws IOException, InterruptedException {
        Path file = Files.writeString(work.resolve("models.yaml"), "models:\n" + models);
        Timed timed = assay("up", "--models", file.toString());
        kafka = Json.read(timed.output(), JsonNode.class).get("kafka").asText();
        return timed;
    }

    void down() throws IOException, InterruptedException {
        assay("down");
    }

    String kafka() {
        return kafka;
    }

    Runs runs() {
        return new Runs(URI.create("http://" + Ports.HOST + ":" + environment.get("ASSAY_PORT")));
    }

    Commands commands(Questions questions) throws IOException, InterruptedException {
        String name = "q" + System.nanoTime();
        Path spec = Files.writeString(work.resolve("spec.yaml"), Runs.spec(Runs.generate(name), "instant", 1));
        Timed imported = assay("import", "dataset", questions.file().toString(), "--name", name);
        Timed ran = assay("run", spec.toString());
        Runs.check(Json.read(ran.output(), RunResult.class), questions, 1);
        return new Commands(imported, ran);
    }

    /** Since each was started. */
    Map<String, Double> processorSeconds() {
        Map<String, Double> seconds = new LinkedHashMap<>();
        DAEMONS.forEach(name -> seconds.put(name, new Processes(pids(List.of(name))).processorSeconds()));
        return seconds;
    }

    /** The files of each table and its indexes, with the room of rows that were deleted. */
    Map<String, Long> tableBytes() throws IOException, SQLException {
        Map<String, Long> bytes = new TreeMap<>();
        try (Connection database = new Installation(
                                new LocalServers(home).start(null, names -> {}).connections(), "assay")
                        .openDatabase();
                Statement statement = database.createStatement();
                ResultSet rows = statement.executeQuery(
                        "select schemaname || '.' || relname, pg_total_relation_size(relid) from pg_stat_user_tables")) {
            while (rows.next()) {
                bytes.put(rows.getString(1), rows.getLong(2));
            }
        }
        return bytes;
    }

    double mebibytes() {
        return new Processes(pids(DAEMONS)).mebibytes();
    }

    private List<Long> pids(List<String> names) {
        return names.stream()
                .flatMap(name -> new Daemon(home, name).pid().stream())
                .toList();
    }

    Timed assay(String... arguments) throws IOException, InterruptedException {
        List<String> command = Stream.of(
                        Stream.of(Repository.root().resolve("assay").toString()),
                        Stream.of(arguments),
                        Stream.of("--json"))
                .flatMap(words -> words)
                .toList();
        return Timed.run(work, command, environment, pids(DAEMONS));
    }
}
