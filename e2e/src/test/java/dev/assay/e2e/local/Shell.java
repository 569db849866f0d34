package dev.assay.e2e.local;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.cli.Assay;
import dev.assay.contracts.Json;
import dev.assay.servers.Programs;
import dev.assay.testkit.Repository;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/** Runs a script as a user would, from a folder that is not the checkout and in the plain C locale. */
public record Shell(Path script, Path folder, Map<String, String> environment, boolean inProcess) {
    public Shell(Path script, Path folder, Map<String, String> environment) {
        this(script, folder, environment, false);
    }

    /** The command line, which {@link #run} calls in this JVM: a new one would take a second for each command. */
    public static Shell assay(Path folder, Map<String, String> environment) {
        return new Shell(Repository.root().resolve("assay"), folder, environment, true);
    }

    public record Result(int exit, String out, String err) {
        public JsonNode json() {
            assertThat(exit).as(err).isZero();
            return Json.read(out, JsonNode.class);
        }

        public void assertRefused(int status, String... causes) {
            assertThat(err).hasLineCount(1).contains(causes);
            assertThat(exit).isEqualTo(status);
        }
    }

    public record Job(Process process, Path out, Path err) {
        public Result finish() throws IOException {
            try {
                await().atMost(Duration.ofMinutes(5)).until(() -> !process.isAlive());
            } finally {
                process.destroyForcibly();
            }
            return new Result(process.exitValue(), Files.readString(out), Files.readString(err));
        }
    }

    Shell with(String variable, Object value) {
        Map<String, String> more = new HashMap<>(environment);
        more.put(variable, value.toString());
        return new Shell(script, folder, more, inProcess);
    }

    public Result run(String... arguments) throws IOException {
        if (!inProcess) {
            return start(arguments).finish();
        }
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int exit = Assay.execute(folder, environment, out, err, arguments);
        return new Result(exit, out.toString(), err.toString());
    }

    public Job start(String... arguments) throws IOException {
        Path out = Files.createTempFile(folder, "out", null);
        Path err = Files.createTempFile(folder, "err", null);
        ProcessBuilder builder = Programs.builder(Stream.concat(Stream.of(script.toString()), Arrays.stream(arguments))
                .toList());
        builder.environment().putAll(Map.of("LC_ALL", "C", "JAVA_HOME", System.getProperty("java.home")));
        builder.environment().putAll(environment);
        builder.directory(folder.toFile())
                .redirectErrorStream(false)
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        return new Job(builder.start(), out, err);
    }
}
