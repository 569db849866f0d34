package dev.assay.cli.stack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.assay.contracts.BadInput;
import dev.assay.servers.Home;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HomeSettingsTest {
    private static final String TOKENS = "ASSAY_AUTH_TOKENS_FILE";
    private static final String ISSUER = "ASSAY_AUTH_OIDC_ISSUER";
    private static final String RETENTION = "ASSAY_RETENTION_RUNS";
    private static final String SECRET = "a-secret-of-enough-letters";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        ISSUER + ", https://login.example.com",
        "ASSAY_AUTH_OIDC_ADMINS, treasury",
        "ASSAY_AUTH_SERVICE_TOKEN, " + SECRET,
        RETENTION + ", 30d",
        "ASSAY_LIMITS_TRIALS, 1000",
        "ASSAY_TOPICS_PREFIX, ours",
        "ASSAY_SUITES_FOLDER, /opt/suites",
        "ASSAY_GATEWAY_JOURNAL, 1h"
    })
    void aSettingOutlastsAShellThatLacksItOrHasItEmpty(String name, String value) throws IOException {
        Home home = new Home(folder);
        HomeSettings first = next(HomeSettings.NONE, Map.of(name, value));
        first.write(home);
        HomeSettings saved = HomeSettings.read(home).orElseThrow();

        assertThat(next(saved, Map.of()).variables()).containsExactly(Map.entry(name, value));
        assertThat(next(saved, Map.of(name, " ")).fingerprint("salt")).isEqualTo(first.fingerprint("salt"));
        assertThat(next(saved, Map.of(name, value + "0")).fingerprint("salt")).isNotEqualTo(first.fingerprint("salt"));
        assertThat(next(saved, Map.of(), name).variables()).isEmpty();
        assertThat(Files.getPosixFilePermissions(folder.resolve("settings.properties")))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }

    @Test
    void noKeyAndNoClientsSettingIsKept() {
        Map<String, String> shell = Map.of(
                "ASSAY_TOKEN",
                SECRET,
                "ASSAY_GATEWAY_KEY",
                SECRET,
                "ASSAY_DB_PASSWORD",
                SECRET,
                "OPENAI_API_KEY",
                SECRET);

        assertThat(next(HomeSettings.NONE, shell).variables()).isEmpty();
    }

    @Test
    void forgettingAccessDropsThatWholeKindAndNothingElse() throws IOException {
        HomeSettings all = next(HomeSettings.NONE, Map.of(TOKENS, tokens().toString(), ISSUER, "x", RETENTION, "9d"));

        assertThat(next(all, Map.of(), TOKENS).asksForTokens()).isTrue();
        assertThat(next(all, Map.of(), "access").variables()).containsOnlyKeys(RETENTION);
        assertThatThrownBy(() -> next(all, Map.of(ISSUER, "x"), "access")).hasMessageContaining(ISSUER + " is set");
        assertThatThrownBy(() -> next(all, Map.of(), "acess")).hasMessageContaining("did you mean 'access'?");
    }

    @Test
    void aTokensFileIsKeptByItsWholePathAndMustStayUsable() throws IOException {
        Path file = tokens();
        HomeSettings saved = next(
                HomeSettings.NONE,
                Map.of(TOKENS, Path.of("").toAbsolutePath().relativize(file).toString()));
        assertThat(Path.of(saved.variables().get(TOKENS))).isAbsolute().hasSameTextualContentAs(file);

        Files.writeString(file, "tokens: [{name: a}]");
        assertThatThrownBy(() -> next(saved, Map.of())).isInstanceOf(BadInput.class);
        Files.delete(file);
        assertThatThrownBy(() -> next(saved, Map.of()))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll("tokens.yaml does not exist", "--forget " + TOKENS);
        assertThat(next(saved, Map.of(), "access").asksForTokens()).isFalse();
    }

    @Test
    void aFailedStartKeepsItsAccessSettingsAlone() {
        HomeSettings before = next(HomeSettings.NONE, Map.of(RETENTION, "9d"));
        HomeSettings tried = next(before, Map.of(RETENTION, "nine days", ISSUER, "x"));

        assertThat(before.withAccessOf(tried).variables()).isEqualTo(Map.of(RETENTION, "9d", ISSUER, "x"));
    }

    private Path tokens() throws IOException {
        return Files.writeString(
                folder.resolve("tokens.yaml"), "tokens: [{name: a, role: admin, token: " + SECRET + "}]");
    }

    private static HomeSettings next(HomeSettings saved, Map<String, String> shell, String... forget) {
        return saved.updated(new Settings(shell), List.of(forget));
    }
}
