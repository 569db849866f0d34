package dev.assay.cli.stack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.assay.contracts.BadInput;
import dev.assay.servers.Home;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModelsTest {
    private static final Settings NO_KEY = new Settings(Map.of());
    private static final Settings KEY = new Settings(Map.of("MY_KEY", "first-secret"));

    @TempDir
    Path folder;

    @Test
    void aGivenFileNeedsItsVariablesAndARememberedOneOnlyReportsThem() throws IOException {
        Path file = models("apiKeyEnv: MY_KEY");
        String complaint = "model 'm' needs the variable MY_KEY, which is not set";

        assertThatThrownBy(() -> Models.given(file, new Settings(Map.of("MY_KEY", ""))))
                .isInstanceOf(BadInput.class)
                .hasMessage(complaint);
        assertThat(Models.remembered(file, NO_KEY).missing()).containsExactly(Map.entry("MY_KEY", complaint));
    }

    @Test
    void aKeyFileIsRelativeToTheModelsFileAndPartOfTheFingerprint() throws IOException {
        Path file = models("apiKeyFile: key.txt");
        assertThatThrownBy(() -> Models.given(file, NO_KEY))
                .isInstanceOf(BadInput.class)
                .hasMessageEndingWith(folder.resolve("key.txt") + " does not exist");

        Files.writeString(folder.resolve("key.txt"), "first");
        String before = Models.given(file, NO_KEY).fingerprint("salt");
        Files.writeString(folder.resolve("key.txt"), "second");

        assertThat(Models.given(file, NO_KEY).fingerprint("salt")).isNotEqualTo(before);
    }

    @Test
    void aWebhooksSecretIsHandedOnOnlyIfItCanSign() throws IOException {
        Path file = Files.writeString(
                folder.resolve("models.yaml"), "webhooks: {ops: {url: 'https://example.com', secretEnv: MY_KEY}}");
        String secret = "whsec_" + "A".repeat(32);

        assertThatThrownBy(() -> Models.given(file, NO_KEY)).hasMessageContaining("webhook 'ops' needs the variable");
        assertThatThrownBy(() -> Models.given(file, KEY))
                .hasMessageContaining("webhook 'ops' can't sign with MY_KEY")
                .hasMessageNotContaining("first-secret");
        assertThat(Models.given(file, new Settings(Map.of("MY_KEY", secret))).environment())
                .containsEntry("MY_KEY", secret);
    }

    @Test
    void aRestartLosesOnlyWhatTheRunningServicesHave() throws IOException {
        Path file = models("apiKeyEnv: MY_KEY");
        Models without = Models.remembered(file, NO_KEY);
        Launch withKey = launch(Models.given(file, KEY));

        assertThat(withKey.lostByRestart(without))
                .hasValueSatisfying(loss -> assertThat(loss).contains("MY_KEY"));
        assertThat(launch(without).lostByRestart(without)).isEmpty();
        assertThat(launch(without).differenceFrom(withKey)).contains("the models or their keys have changed");
        assertThat(withKey.differenceFrom(launch(Models.remembered(file, KEY)))).isEmpty();

        Files.delete(file);
        assertThat(withKey.lostByRestart(Models.remembered(file, KEY)))
                .contains("the models file " + file + " is gone");
    }

    @Test
    void aLaunchIsRememberedWithoutItsKeys() throws IOException {
        Launch launch = launch(Models.given(models("apiKeyEnv: MY_KEY"), KEY));
        Home home = new Home(folder.resolve("home"));

        launch.write(home);

        assertThat(Launch.read(home)).contains(launch);
        assertThat(home.root().resolve("services.properties")).content().doesNotContain("first-secret");
    }

    private Path models(String key) throws IOException {
        return Files.writeString(
                folder.resolve("models.yaml"), "models: {m: {provider: openai, model: x, " + key + "}}");
    }

    private static Launch launch(Models models) {
        return new Launch(
                8600, models.file(), models.fingerprint("salt"), models.found(), "build", "servers", "", "jars");
    }
}
