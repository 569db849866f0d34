package dev.assay.cli.stack;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.Ids;
import dev.assay.contracts.Json;
import dev.assay.contracts.status.Disk;
import dev.assay.servers.Daemon;
import dev.assay.servers.Folders;
import dev.assay.servers.Home;
import dev.assay.servers.Programs;
import dev.assay.servers.Readiness;
import dev.assay.servers.Waiting;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The one JVM that runs all the services of a home. */
record Services(Home home) {
    private static final String CHANNELS = "-Dmp.messaging.connector.smallrye-kafka.";

    /** It is emptied at each start, and a home may be a folder in which its user has a {@code tmp}. */
    private static final String TEMPORARY = "services-tmp";

    /** How their log gives a cause that the user can mend, such as a broken suite jar. */
    private static final Pattern REFUSAL = Pattern.compile(Pattern.quote(BadInput.class.getName()) + ": (.+)");

    Daemon daemon() {
        return new Daemon(home, "services");
    }

    /** How they were started, if they are running. */
    Optional<Launch> running() throws IOException {
        return daemon().isRunning() ? Launch.read(home) : Optional.empty();
    }

    /** Replaces any that are running, and returns when the new ones are ready. */
    void start(Application application, Launch launch, Map<String, String> environment, BooleanSupplier busy)
            throws IOException {
        Path jar = application.install(home, launch.build());
        stop();
        Application.removeAllBut(home, launch.build());
        launch.write(home);
        // In the machine's own, the first user's services would make a folder for uploads that no other's can use.
        Folders.delete(home.folder(TEMPORARY));
        Path temporary = home.folder(TEMPORARY);
        daemon().start(
                        List.of(
                                Programs.java(),
                                "-XX:+UseSerialGC",
                                "-XX:-UsePerfData",
                                "-XX:+ExitOnOutOfMemoryError",
                                // With the usual inlining, the compiler competes with the first 100,000 trials.
                                "-XX:MaxInlineLevel=6",
                                "-XX:FreqInlineSize=80",
                                "-XX:InlineSmallCode=800",
                                // Each group's one member takes its own place after a restart, and so need not be
                                // watched closely. Heartbeats and empty fetches are most of what an idle stack does.
                                CHANNELS + "group.instance.id=local",
                                CHANNELS + "session.timeout.ms=60000",
                                CHANNELS + "heartbeat.interval.ms=15000",
                                CHANNELS + "fetch.max.wait.ms=15000",
                                CHANNELS + "retry.backoff.ms=500",
                                CHANNELS + "poll-timeout=2000",
                                "-Dfile.encoding=UTF-8",
                                "-Djava.io.tmpdir=" + temporary,
                                "-D" + Disk.HOME + "=" + home.root(),
                                "-D" + Disk.RESTART + "=" + Json.write(RestartServers.command(home)),
                                "-Dquarkus.http.port=" + launch.port(),
                                "-Dquarkus.smallrye-health.additional.property.home=" + mark(),
                                "-jar",
                                jar.toString()),
                        environment);
        String mark = mark();
        try {
            daemon().await(() -> isReady(launch, mark), busy);
        } catch (IOException failure) {
            Matcher refusal = REFUSAL.matcher(new String(Files.readAllBytes(daemon().log()), StandardCharsets.UTF_8));
            if (!daemon().isRunning() && refusal.find()) {
                throw new IOException(refusal.group(1) + "; " + failure.getMessage(), failure);
            }
            throw failure;
        }
    }

    /** Whether running services are ready, or become so now that their servers are. */
    boolean recover(Launch launch) throws IOException {
        String mark = mark();
        return Waiting.until(Duration.ofSeconds(90), () -> !daemon().isRunning() || isReady(launch, mark))
                && daemon().isRunning();
    }

    void stop() throws IOException {
        daemon().stop("TERM");
    }

    /** Another home's stack may have won the port while this one started, so the answer must bear this home's mark. */
    private static boolean isReady(Launch launch, String mark) {
        return Readiness.report(launch.url())
                .filter(report -> report.contains(mark))
                .isPresent();
    }

    private String mark() throws IOException {
        return Ids.of(home.root().toRealPath());
    }
}
