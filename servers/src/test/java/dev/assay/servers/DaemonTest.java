package dev.assay.servers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DaemonTest {
    private static final List<String> SLEEP = List.of("sleep", "120");

    @TempDir
    Path folder;

    @Test
    void isFoundAgainByItsPidFileAndStopped() throws IOException {
        daemon("sleeper").start(SLEEP, Map.of());
        ProcessHandle process =
                ProcessHandle.of(daemon("sleeper").pid().orElseThrow()).orElseThrow();

        daemon("sleeper").stop("TERM");

        assertThat(process.onExit()).succeedsWithin(Duration.ofSeconds(20));
        assertThat(daemon("sleeper").isRunning()).isFalse();
    }

    @Test
    void leavesAloneAProcessThatOnlyHasItsNumber() throws IOException {
        Daemon bystander = daemon("bystander");
        bystander.start(SLEEP, Map.of());
        try {
            new Home(folder)
                    .write("pids/old.pid", Map.of("pid", bystander.pid().orElseThrow(), "started", "before a reboot"));

            assertThat(daemon("old").isRunning()).isFalse();
            daemon("old").stop("TERM");

            assertThat(bystander.isRunning()).isTrue();
        } finally {
            bystander.stop("TERM");
        }
    }

    @Test
    void namesItsLogWhenItEndsBeforeItIsReady() throws IOException {
        Daemon daemon = daemon("broken");
        daemon.start(List.of("sh", "-c", "echo no luck; exit 1"), Map.of());

        assertThatThrownBy(() -> daemon.await(() -> false)).hasMessage("broken did not start; see " + daemon.log());
        assertThat(daemon.log()).hasContent("no luck");
    }

    private Daemon daemon(String name) {
        return new Daemon(new Home(folder), name);
    }
}
