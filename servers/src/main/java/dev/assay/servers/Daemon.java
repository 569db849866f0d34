package dev.assay.servers;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** A process that outlives the one that starts it, and is found again by its pid file. */
public record Daemon(Home home, String name) {
    private static final Duration START_LIMIT = Duration.ofMinutes(4);
    private static final Duration BUSY_PERIOD = Duration.ofSeconds(30);
    private static final Duration STOP_LIMIT = Duration.ofSeconds(30);

    public Path log() {
        return home.root().resolve("logs").resolve(name + ".log");
    }

    /** Empty unless the very process that was started still runs. */
    public Optional<Long> pid() {
        try {
            Map<String, String> noted = home.read(pidFile());
            return Optional.ofNullable(noted.get("pid"))
                    .filter(pid -> pid.matches("\\d{1,18}"))
                    .map(Long::valueOf)
                    .filter(pid -> ProcessIdentity.of(pid)
                            .filter(now -> now.equals(noted.get("started")))
                            .isPresent());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public boolean isRunning() {
        return pid().isPresent();
    }

    public void start(List<String> command, Map<String, String> environment) throws IOException {
        home.folder("logs");
        if (Files.exists(log())) {
            Files.move(log(), log().resolveSibling(name + ".previous.log"), StandardCopyOption.REPLACE_EXISTING);
        }
        ProcessBuilder builder = Programs.builder(Programs.join(ownSession(), command.toArray(String[]::new)));
        builder.environment().putAll(environment);
        long pid = builder.directory(home.root().toFile())
                .redirectOutput(ProcessBuilder.Redirect.appendTo(log().toFile()))
                .start()
                .pid();
        home.write(
                pidFile(), Map.of("pid", pid, "started", ProcessIdentity.of(pid).orElse("")));
    }

    /** Throws, naming the log, if the process ends or is not ready in time. */
    public void await(BooleanSupplier ready) throws IOException {
        await(ready, () -> false);
    }

    /** The time counts from when it was last seen to be {@code busy}. */
    public void await(BooleanSupplier ready, BooleanSupplier busy) throws IOException {
        long since = System.nanoTime();
        while (!Waiting.until(BUSY_PERIOD, () -> !isRunning() || ready.getAsBoolean())) {
            if (busy.getAsBoolean()) {
                since = System.nanoTime();
            } else if (System.nanoTime() - since > START_LIMIT.toNanos()) {
                throw new IOException(name + " was not ready in " + START_LIMIT.toMinutes() + " minutes; see " + log());
            }
        }
        if (!isRunning()) {
            throw new IOException(name + " did not start; see " + log());
        }
    }

    /** Sends a signal such as TERM, and kills the process if that does not end it. */
    public void stop(String signal) throws IOException {
        if (!endsOn(signal) && !endsOn("KILL")) {
            throw new IOException(
                    name + " could not be stopped; see " + home.root().resolve(pidFile()));
        }
        Files.deleteIfExists(home.root().resolve(pidFile()));
    }

    private boolean endsOn(String signal) {
        pid().ifPresent(pid -> Programs.succeeds(List.of("/bin/sh", "-c", "kill -s " + signal + " " + pid)));
        return Waiting.until(STOP_LIMIT, () -> !isRunning());
    }

    private String pidFile() {
        return "pids/" + name + ".pid";
    }

    /** Keeps the terminal's Ctrl-C and hang-up away. Each of these becomes the command, so the pid stays the same. */
    private static List<String> ownSession() {
        return Programs.onPath("setsid")
                .map(List::of)
                .or(() ->
                        Programs.onPath("perl").map(perl -> List.of(perl, "-MPOSIX", "-e", "setsid; exec @ARGV", "--")))
                .orElse(List.of("nohup"));
    }
}
