package dev.assay.servers;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds and runs other programs. */
public final class Programs {
    private static final Pattern BASIC = Pattern.compile("PATH|HOME|TMPDIR|TZ|LANG|LC_\\w+|LD_LIBRARY_PATH");

    private Programs() {}

    public static String java() {
        return Path.of(System.getProperty("java.home"), "bin", "java").toString();
    }

    /** A program that sees only the basic variables, so that keys and stray settings such as PGPORT stay behind. */
    public static ProcessBuilder builder(List<String> command) {
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().keySet().removeIf(name -> !BASIC.matcher(name).matches());
        return builder.redirectErrorStream(true).redirectInput(new File("/dev/null"));
    }

    static Optional<String> onPath(String name) {
        return Arrays.stream(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                .map(folder -> Path.of(folder, name).toAbsolutePath())
                .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
                .map(Path::toString)
                .findFirst();
    }

    /** Runs a program to its end, and throws with its output if it fails. */
    static void run(List<String> command) throws IOException {
        Process process = builder(command).directory(new File("/")).start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.onExit().join().exitValue() != 0) {
            throw new IOException(output.strip().replaceAll("\\s+", " "));
        }
    }

    static boolean succeeds(List<String> command) {
        try {
            run(command);
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    static List<String> join(List<String> start, String... rest) {
        return Stream.concat(start.stream(), Arrays.stream(rest)).toList();
    }
}
