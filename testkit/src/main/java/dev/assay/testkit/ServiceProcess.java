package dev.assay.testkit;

import dev.assay.servers.Ports;
import dev.assay.servers.Programs;
import dev.assay.servers.Readiness;
import dev.assay.servers.Waiting;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A packaged module, such as {@code run-service} or {@code local}, running as a process. It ends with this JVM. */
public final class ServiceProcess implements AutoCloseable {
    private static final String PORT = "QUARKUS_HTTP_PORT";
    private static final Duration START_LIMIT = Duration.ofMinutes(10);

    private final String module;
    private final Map<String, String> environment;
    private final Path log;
    private final Process process;

    private ServiceProcess(String module, Map<String, String> environment) throws IOException {
        this.module = module;
        this.environment = environment;
        Path target = Repository.root().resolve(module).resolve("target");
        Path jar = target.resolve("quarkus-app/quarkus-run.jar");
        if (!Files.exists(jar)) {
            throw new IllegalStateException(jar + " is missing; package " + module + " first");
        }
        log = Files.createDirectories(target.resolve("logs")).resolve(environment.get(PORT) + ".log");
        ProcessBuilder builder = Programs.builder(List.of(
                Programs.java(),
                "-Xmx1g",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-XX:ReservedCodeCacheSize=160m",
                // Verifying classes takes much of a start, and the tests of ./assay up still do it.
                "-XX:+UnlockDiagnosticVMOptions",
                "-XX:-BytecodeVerificationRemote",
                "-jar",
                jar.toString()));
        builder.environment().putAll(environment);
        process = builder.redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()))
                .start();
        Runtime.getRuntime().addShutdownHook(new Thread(process::destroyForcibly));
    }

    /** Returns when the service is ready. */
    public static ServiceProcess start(String module, Map<String, String> environment) {
        return launch(module, environment).awaitReady();
    }

    /** Returns at once, so that several can start together. The port is QUARKUS_HTTP_PORT, or else a free one. */
    public static ServiceProcess launch(String module, Map<String, String> environment) {
        Map<String, String> withPort = new HashMap<>(environment);
        withPort.computeIfAbsent(PORT, name -> Integer.toString(Ports.free()));
        try {
            return new ServiceProcess(module, withPort);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public ServiceProcess awaitReady() {
        if (!Waiting.until(START_LIMIT, () -> !process.isAlive() || Readiness.isReady(url())) || !process.isAlive()) {
            kill();
            throw new IllegalStateException(module + " did not become ready; " + log + " says:\n" + output());
        }
        return this;
    }

    /** Such as {@code http://127.0.0.1:20001}, with no slash at the end. */
    public URI url() {
        return URI.create("http://" + Ports.HOST + ":" + environment.get(PORT));
    }

    public ProcessHandle handle() {
        return process.toHandle();
    }

    public Path log() {
        return log;
    }

    /** All that the service has logged so far. */
    public String output() {
        try {
            return new String(Files.readAllBytes(log), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public boolean isAlive() {
        return process.isAlive();
    }

    /** As {@code kill}, without waiting. */
    public void askToStop() {
        process.destroy();
    }

    /** As {@code kill -9}. */
    public void kill() {
        process.destroyForcibly().onExit().join();
    }

    /** Stops this process if it still runs, and starts another with the same port and settings. */
    public ServiceProcess restart() {
        close();
        return start(module, environment);
    }

    /** Asks the service to stop, and kills it if it does not. */
    @Override
    public void close() {
        process.destroy();
        if (!Waiting.until(Duration.ofSeconds(20), () -> !process.isAlive())) {
            kill();
        }
    }
}
