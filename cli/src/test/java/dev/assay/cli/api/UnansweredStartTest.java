package dev.assay.cli.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.servers.Home;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UnansweredStartTest {
    private static final Instant NOW = Instant.parse("2026-03-02T10:00:00Z");

    @TempDir
    Path folder;

    @Test
    void aKeyOutlivesItsCommandUntilItIsAnswered() throws IOException {
        String key = abandon("spec", NOW);
        assertThat(abandon("other", NOW)).isNotEqualTo(key);
        try (UnansweredStart refused = claim("spec", NOW)) {
            refused.forgetIfNew();
        }
        try (UnansweredStart answered = claim("spec", NOW.plusSeconds(3599))) {
            assertThat(answered.key()).isEqualTo(key);
            answered.forget();
        }
        assertThat(abandon("spec", NOW)).isNotEqualTo(key);
    }

    @Test
    void neitherAKeyInUseNorAnOldOneIsTakenOver() throws IOException {
        try (UnansweredStart first = claim("spec", NOW)) {
            assertThat(abandon("spec", NOW)).isNotEqualTo(first.key());
        }
        String old = abandon("other", NOW);
        assertThat(abandon("other", NOW.plusSeconds(3600))).isNotEqualTo(old);
    }

    @Test
    void aHomeThatCannotBeWrittenStopsNoStartAndPromisesNothing() throws IOException {
        Home home = new Home(Files.createFile(folder.resolve("file")));
        try (UnansweredStart start = UnansweredStart.claim(home, "spec", NOW)) {
            assertThat(start.key()).hasSize(36);
            assertThat(start.advice()).contains("./assay runs");
        }
    }

    private String abandon(String request, Instant now) throws IOException {
        try (UnansweredStart start = claim(request, now)) {
            return start.key();
        }
    }

    private UnansweredStart claim(String request, Instant now) {
        return UnansweredStart.claim(new Home(folder), request, now);
    }
}
