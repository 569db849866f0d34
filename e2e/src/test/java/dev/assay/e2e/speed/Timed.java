package dev.assay.e2e.speed;

import dev.assay.servers.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A command that has run to its end. */
record Timed(double seconds, double peakMebibytes, String output) {

    /** The memory is that of the command together with the servers that work for it. */
    static Timed run(Path folder, List<String> command, Map<String, String> environment, List<Long> servers)
            throws IOException, InterruptedException {
        Path out = Files.createTempFile(folder, "out", null);
        Path err = Files.createTempFile(folder, "err", null);
        ProcessBuilder builder = Programs.builder(command)
                .directory(folder.toFile())
                .redirectErrorStream(false)
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment().putAll(environment);
        long start = System.nanoTime();
        Process process = builder.start();
        var end = process.onExit().thenApply(ended -> System.nanoTime());
        Processes all = new Processes(
                Stream.concat(servers.stream(), Stream.of(process.pid())).toList());
        double peak = 0;
        try {
            while (!process.waitFor(1, TimeUnit.SECONDS)) {
                peak = Math.max(peak, all.mebibytes());
            }
        } finally {
            process.destroyForcibly();
        }
        if (process.exitValue() != 0) {
            throw new IOException(
                    String.join(" ", command) + " failed:\n" + Files.readString(err) + Files.readString(out));
        }
        return new Timed((end.join() - start) / 1e9, peak, Files.readString(out));
    }
}
