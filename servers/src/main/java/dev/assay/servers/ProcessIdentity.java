package dev.assay.servers;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import java.util.stream.Stream;

/** Tells a process from any other that gets its number later. */
final class ProcessIdentity {
    private static final Path BOOT_ID = Path.of("/proc/sys/kernel/random/boot_id");
    private static final int START_TICKS = 19;

    private ProcessIdentity() {}

    /** Empty if the process has ended, even if nothing has reaped it yet. */
    static Optional<String> of(long pid) {
        if (!Files.exists(BOOT_ID)) {
            return ProcessHandle.of(pid)
                    .flatMap(process -> process.info().startInstant())
                    .map(Instant::toString);
        }
        // On Linux the JDK's start time moves whenever the clock is set; ticks since boot do not.
        try {
            Path process = Path.of("/proc", Long.toString(pid));
            String stat = Files.readString(process.resolve("stat"), StandardCharsets.ISO_8859_1);
            String[] fields = stat.substring(stat.lastIndexOf(')') + 2).split(" ", -1);
            // A process keeps its ports and locks until the last of its threads has gone.
            boolean ended = fields[0].equals("Z") && threads(process) <= 1;
            return ended
                    ? Optional.empty()
                    : Optional.of(Files.readString(BOOT_ID).strip() + "+" + fields[START_TICKS]);
        } catch (IOException | UncheckedIOException e) {
            return Optional.empty();
        }
    }

    private static long threads(Path process) throws IOException {
        try (Stream<Path> tasks = Files.list(process.resolve("task"))) {
            return tasks.count();
        }
    }
}
