package dev.assay.e2e.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.assay.servers.Programs;
import dev.assay.testkit.Installation;
import dev.assay.testkit.Repository;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** One of the programs in examples/subscribers, reading an installation's topics from their oldest events. */
final class ExampleSubscriber implements AutoCloseable {
    private static final Path EXAMPLES = Repository.root().resolve("examples/subscribers");
    private static final Path TARGET = Repository.root().resolve("e2e/target");

    private final Path out;
    private final Path err;
    private final Process process;

    private ExampleSubscriber(List<String> program, Installation installation, String... topics) {
        List<String> command = new ArrayList<>(program);
        command.addAll(List.of(installation.kafka(), "--prefix", installation.topicPrefix()));
        command.addAll(List.of(topics));
        try {
            Path logs = Files.createDirectories(TARGET.resolve("logs"));
            out = Files.createTempFile(logs, "subscriber", ".out");
            err = Files.createTempFile(logs, "subscriber", ".err");
            process = new ProcessBuilder(command)
                    .redirectOutput(out.toFile())
                    .redirectError(err.toFile())
                    .start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** With no topics it reads scores, metrics, runs and alerts. An alert's line is "alert " and then its JSON. */
    static ExampleSubscriber python(Installation installation, String... topics) {
        return new ExampleSubscriber(
                List.of(interpreter(), EXAMPLES.resolve("subscriber.py").toString()), installation, topics);
    }

    static ExampleSubscriber java(Installation installation, String... topics) {
        String libraries = Repository.root().resolve("local/target/quarkus-app/lib") + "/";
        return new ExampleSubscriber(
                List.of(
                        Programs.java(),
                        "-XX:TieredStopAtLevel=1",
                        "-Djava.util.logging.manager=org.jboss.logmanager.LogManager",
                        "-cp",
                        libraries + "main/*:" + libraries + "boot/*",
                        EXAMPLES.resolve("Subscriber.java").toString()),
                installation,
                topics);
    }

    /** The whole lines printed so far that hold this text. */
    List<String> lines(String text) {
        String printed = read(out);
        return printed.substring(0, printed.lastIndexOf('\n') + 1)
                .lines()
                .filter(line -> line.contains(text))
                .toList();
    }

    /** Waits until the lines that hold this text meet the condition, and gives them. */
    List<String> until(String text, Predicate<List<String>> condition) {
        return await().atMost(Api.PATIENCE)
                .failFast(
                        () -> assertThat(process.isAlive()).as(this::complaints).isTrue())
                .until(() -> lines(text), condition);
    }

    String complaints() {
        return read(err);
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }

    /** An environment with the example's requirements and nothing else, made once. */
    private static synchronized String interpreter() {
        Path environment = TARGET.resolve("subscriber-python");
        String python = environment.resolve("bin/python").toString();
        Path wanted = EXAMPLES.resolve("requirements.txt");
        Path installed = environment.resolve("requirements.txt");
        try {
            if (!Files.exists(installed) || Files.mismatch(wanted, installed) >= 0) {
                run("python3", "-m", "venv", "--clear", environment.toString());
                run(python, "-m", "pip", "install", "--quiet", "-r", wanted.toString());
                Files.copy(wanted, installed, StandardCopyOption.REPLACE_EXISTING);
            }
        } catch (IOException e) {
            throw new UncheckedIOException("the Python subscriber needs python3 with its venv module", e);
        }
        return python;
    }

    private static void run(String... command) throws IOException {
        Path log = Files.createDirectories(TARGET.resolve("logs")).resolve("subscriber-python.log");
        Process process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        assertThat(process.onExit().join().exitValue()).as(read(log)).isZero();
    }

    private static String read(Path file) {
        try {
            return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
