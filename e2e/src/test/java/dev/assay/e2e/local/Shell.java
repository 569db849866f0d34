package dev.assay.e2e.local;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Json;
import dev.assay.servers.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/** Runs a script as a user would, from a folder that is not the checkout and in the plain C locale. */
public record Shell(Path script, Path folder, Map<String, String> environment) {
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
        return new Shell(script, folder, more);
    }

    public Result run(String... arguments) throws IOException {
        return start(arguments).finish();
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
